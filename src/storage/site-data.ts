import { deleteDB } from 'idb';
import { KeyleafError } from '../errors.ts';
import { OFFLINE_SCRIPT } from './manifest.ts';

/** Other sites on the same origin keep their databases, caches and service workers. */
const PREFIX = 'keyleaf-';
const DELETE_TIMEOUT_MS = 15_000;

/** Tells every tab to stop storing files for offline use. */
export const DELETION_CHANNEL = 'keyleaf-deletion';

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

/** Unregistering waits for an installation under way, so nothing is cached afterwards. */
async function deletePageCopies(): Promise<void> {
  // Both are missing on plain HTTP, and refuse where site data is blocked.
  for (const registration of (await globalThis.navigator?.serviceWorker
    ?.getRegistrations()
    .catch(() => [])) ?? []) {
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    if (worker?.scriptURL.endsWith(OFFLINE_SCRIPT)) await registration.unregister();
  }
  for (const name of (await globalThis.caches?.keys().catch(() => [])) ?? []) {
    if (name.startsWith(PREFIX)) await caches.delete(name);
  }
}

export async function deleteAllStorage(): Promise<void> {
  const channel = new BroadcastChannel(DELETION_CHANNEL);
  channel.postMessage('deleting');
  channel.close();
  const deletions = deletePageCopies()
    .then(databaseNames)
    .then((names) => Promise.all(names.map((name) => deleteDB(name))));
  const message = 'Deleting has not finished. If Keyleaf is open in another tab, close that tab.';
  await new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new KeyleafError(message)), DELETE_TIMEOUT_MS);
    deletions.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
