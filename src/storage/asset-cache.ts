import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { ifAvailable } from './availability.ts';

interface Schema extends DBSchema {
  assets: { key: string; value: Blob };
}

/** Bundled files in IndexedDB, by content hash. Where the browser refuses, it acts as an empty cache. */
export class AssetCache {
  readonly #database: Promise<IDBPDatabase<Schema> | undefined>;

  /** Deletes every file whose hash is not among `currentHashes`. */
  constructor(currentHashes: string[]) {
    this.#database = ifAvailable(openPruned(currentHashes));
  }

  get(hash: string): Promise<Blob | undefined> {
    return this.#attempt((database) => database.get('assets', hash));
  }

  async put(hash: string, file: Blob): Promise<void> {
    await this.#attempt((database) => database.put('assets', file, hash));
  }

  delete(hash: string): Promise<void> {
    return this.#attempt((database) => database.delete('assets', hash));
  }

  async #attempt<T>(action: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
    const database = await this.#database;
    try {
      return database && (await action(database));
    } catch {
      return undefined;
    }
  }
}

async function openPruned(currentHashes: string[]): Promise<IDBPDatabase<Schema>> {
  const database: IDBPDatabase<Schema> = await openDB<Schema>('keyleaf-assets', 1, {
    upgrade: (created) => created.createObjectStore('assets'),
    blocking: () => database.close(),
  });
  for (const hash of await database.getAllKeys('assets')) {
    if (!currentHashes.includes(hash)) await database.delete('assets', hash);
  }
  return database;
}
