import * as v from 'valibot';
import { KeyleafError } from '../errors.ts';
import type { Settings } from './contract.ts';

/** Each of the schema's messages finishes the sentence "The setting … must be". */
export function parseSettings<T>(schema: v.GenericSchema<unknown, T>, settings: Settings): T {
  const result = v.safeParse(schema, settings);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new KeyleafError(
    `The setting ${v.getDotPath(issue)} must be ${issue.message}, not ${issue.received}.`,
  );
}
