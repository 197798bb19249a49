import { proxy } from 'comlink';
import type { AssetSource } from '../indexers/resources.ts';
import type { AssetLender } from '../storage/asset-store.ts';

/** Opens the page's files here in the worker, while the page decides what to fetch and to cache. */
export function borrowFrom(lender: AssetLender): AssetSource {
  return async <T>(path: string, open: (bytes: Uint8Array) => Promise<T>): Promise<T> => {
    let opened!: T;
    const openHere = async (file: Blob): Promise<void> => {
      opened = await open(new Uint8Array(await file.arrayBuffer()));
    };
    await lender.lend(path, proxy(openHere)).catch((error: Error) => {
      // No longer a KeyleafError: the user's text is not at fault, and a retry may help.
      throw new Error(error.message);
    });
    return opened;
  };
}
