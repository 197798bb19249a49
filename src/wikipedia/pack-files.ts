import { KeyleafError } from '../errors.ts';
import { LANGUAGE_CODES } from '../text/languages.ts';
import { decodePart, PART_NAMES, type PackInfo, type PartName, partPath } from './pack-format.ts';

/** Several times a part of the largest pack that can be built. */
const MOST_PART_BYTES = 1e9;

export interface PackFiles {
  info: PackInfo;
  /** By the paths of the bundled files that they replace. */
  files: Record<string, Blob>;
}

/** Checks that these are the parts of one pack, whatever their names and order. The result holds copies. */
export async function checkPack(given: File[]): Promise<PackFiles> {
  const parts = new Map<PartName, { info: PackInfo; copy: Blob }>();
  for (const file of given) {
    if (file.size > MOST_PART_BYTES)
      throw new KeyleafError(`${file.name} is too large to be part of a pack.`);
    const bytes = await file.arrayBuffer().catch((cause) => {
      throw new KeyleafError(`${file.name} cannot be read. If it is a folder, give the files in it.`, {
        cause,
      });
    });
    const { name, info } = await decodePart(new Uint8Array(bytes), file.name);
    if (parts.has(name))
      throw new KeyleafError(`There is more than one ${name}.pack. Give one pack at a time.`);
    parts.set(name, { info, copy: new Blob([bytes]) });
  }
  const missing = PART_NAMES.filter((name) => !parts.has(name)).map((name) => `${name}.pack`);
  if (missing.length > 0) {
    throw new KeyleafError(`The pack lacks ${missing.join(' and ')}. Give its three files together.`);
  }
  const [{ info }, ...others] = parts.values();
  if (others.some((other) => other.info.id !== info.id)) {
    throw new KeyleafError('These files come from different builds. Use all the files of one build.');
  }
  if (!LANGUAGE_CODES.includes(info.lang)) {
    throw new KeyleafError(`This pack is for "${info.lang}", a language that this Keyleaf cannot read.`);
  }
  const files = Object.fromEntries([...parts].map(([name, { copy }]) => [partPath(info.lang, name), copy]));
  return { info, files };
}
