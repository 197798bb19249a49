import { KeyleafError } from '../errors.ts';
import type { AssetSource } from './resources.ts';

/** Fetches packs and rankers from the folder at `base`, the one that holds `packs/`. */
export function assetsAt(base: string | URL): AssetSource {
  return async (path, open) => {
    const url = `${String(base).replace(/[^/]$/, '$&/')}${path}`;
    const response = await fetch(url);
    if (!response.ok) throw new KeyleafError(`The server answered ${response.status} for ${url}.`);
    return open(new Uint8Array(await response.arrayBuffer()));
  };
}
