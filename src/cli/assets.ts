import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { KeyleafError } from '../errors.ts';
import type { AssetSource } from '../indexers/resources.ts';
import { decodePart, PART_NAMES, partPath } from '../wikipedia/pack-format.ts';
import { readWholeFile } from './whole-files.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const PAGE_FOLDER = join(ROOT, 'dist');

export function builtPage(): string {
  if (existsSync(join(PAGE_FOLDER, 'index.html'))) return PAGE_FOLDER;
  throw new KeyleafError('The page has not been built. Run "npm run build" first.');
}

/**
 * The bundled packs and rankers. A checkout has them in `public/`; an installed package only in its built page.
 * `packFolder`, as `keyleaf pack` wrote it, takes the place of the bundled pack of its language.
 */
export function assetsOnDisk(packFolder?: string): AssetSource {
  const bundled = existsSync(join(ROOT, 'public')) ? join(ROOT, 'public') : PAGE_FOLDER;
  let replaced: Promise<string[]> | undefined;
  return async (path, open) => {
    if (packFolder !== undefined) {
      replaced ??= pathsReplacedBy(packFolder);
      if ((await replaced).includes(path)) return open(await readWholeFile(join(packFolder, basename(path))));
    }
    return open(await readWholeFile(join(bundled, path)));
  };
}

async function pathsReplacedBy(packFolder: string): Promise<string[]> {
  const file = join(packFolder, 'words.pack');
  const { info } = await decodePart(await readWholeFile(file), file);
  return PART_NAMES.map((name) => partPath(info.lang, name));
}
