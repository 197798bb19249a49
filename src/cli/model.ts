import { decodeModel, type Model } from '../indexers/model.ts';
import { readWholeFile } from './whole-files.ts';

/** The model of `--model`. */
export async function modelOption(path?: string): Promise<Model | undefined> {
  return path === undefined ? undefined : decodeModel(await readWholeFile(path));
}
