import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { ifAvailable } from './availability.ts';
import type { AssetManifest } from './manifest.ts';

type Key = [path: string, hash: string];

interface Schema extends DBSchema {
  assets: { key: Key; value: Blob };
}

/** The manifest's version of each file, in IndexedDB. Where the browser refuses, it acts as an empty cache. */
export class AssetCache {
  readonly #manifest: AssetManifest;
  readonly #database: Promise<IDBPDatabase<Schema> | undefined>;

  /** Each folder has its own database, so that two sites on one origin do not prune each other's files. */
  constructor(manifest: AssetManifest, base: string) {
    this.#manifest = manifest;
    this.#database = ifAvailable(openAssets(`keyleaf-assets${new URL('.', base).pathname}`));
  }

  get(path: string): Promise<Blob | undefined> {
    return this.#attempt((database) => database.get('assets', this.#key(path)));
  }

  async put(path: string, file: Blob): Promise<void> {
    await this.#attempt((database) => database.put('assets', file, this.#key(path)));
  }

  delete(path: string): Promise<void> {
    return this.#attempt((database) => database.delete('assets', this.#key(path)));
  }

  /** What is stored, of any version. */
  async list(): Promise<{ path: string; hash: string; isCurrent: boolean }[]> {
    const keys = (await this.#attempt((database) => database.getAllKeys('assets'))) ?? [];
    return keys.map(([path, hash]) => ({ path, hash, isCurrent: this.#manifest[path]?.hash === hash }));
  }

  /** Deletes the files of all other versions. */
  async prune(): Promise<void> {
    for (const { path, hash, isCurrent } of await this.list()) {
      if (!isCurrent) await this.#attempt((database) => database.delete('assets', [path, hash]));
    }
  }

  #key(path: string): Key {
    return [path, this.#manifest[path].hash];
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

async function openAssets(name: string): Promise<IDBPDatabase<Schema>> {
  const database: IDBPDatabase<Schema> = await openDB<Schema>(name, 1, {
    upgrade: (created) => created.createObjectStore('assets'),
    blocking: () => database.close(),
  });
  return database;
}
