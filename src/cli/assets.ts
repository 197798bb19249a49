import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AssetSource } from '../indexers/resources.ts';
import { readWholeFile } from './whole-files.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const PAGE_FOLDER = join(ROOT, 'dist');

/**
 * The bundled packs and rankers. A checkout has them in `public/`; an installed package only in its built page.
 * `packFolder`, as `keyleaf pack` wrote it, takes the place of the bundled pack.
 */
export function assetsOnDisk(packFolder?: string): AssetSource {
  const bundled = existsSync(join(ROOT, 'public')) ? join(ROOT, 'public') : PAGE_FOLDER;
  return async (path, open) => {
    const isReplaced = packFolder !== undefined && path.endsWith('.pack');
    return open(await readWholeFile(isReplaced ? join(packFolder, basename(path)) : join(bundled, path)));
  };
}
