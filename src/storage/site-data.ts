import { deleteDB } from 'idb';
import { KeyleafError } from '../errors.ts';

/** Other sites on the same origin keep their databases. */
const PREFIX = 'keyleaf-';
const DELETE_TIMEOUT_MS = 15_000;

export interface StorageUse {
  /** Bytes, where the browser tells. */
  used?: number;
  quota?: number;
  mayBeEvicted: boolean;
}

export async function storageUse(): Promise<StorageUse> {
  const estimate = await navigator.storage?.estimate().catch(() => undefined);
  const persisted = await navigator.storage?.persisted().catch(() => false);
  return { used: estimate?.usage, quota: estimate?.quota, mayBeEvicted: !persisted };
}

/** Keyleaf's databases; none where the browser refuses IndexedDB. Unlike opening one, this creates nothing. */
export async function databaseNames(): Promise<string[]> {
  const list = async (): Promise<IDBDatabaseInfo[]> => indexedDB.databases();
  const databases = await list().catch(() => []);
  return databases.flatMap(({ name }) => (name?.startsWith(PREFIX) ? [name] : []));
}

export async function deleteAllStorage(): Promise<void> {
  const deletions = Promise.all((await databaseNames()).map((name) => deleteDB(name)));
  const message = 'Deleting has not finished. If Keyleaf is open in another tab, close that tab.';
  await new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new KeyleafError(message)), DELETE_TIMEOUT_MS);
    deletions.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
