import { array, string } from 'valibot';

export const TEXT = string('must be a string');

const LIST_MESSAGE = 'must be a list of strings, such as ["peat", "raised bog"]';
export const TEXT_LIST = array(string(LIST_MESSAGE), LIST_MESSAGE);
