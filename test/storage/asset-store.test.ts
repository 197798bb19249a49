import 'fake-indexeddb/auto';
import { createHash } from 'node:crypto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AssetStore } from '../../src/storage/asset-store.ts';

const DATABASE = 'keyleaf-assets/app/';
const hashOf = (content) => createHash('sha256').update(content).digest('base64');
const visit = (content = 'words') =>
  new AssetStore({ 'a.pack': { hash: hashOf(content), size: content.length } }, 'http://localhost/app/');
const storedKeys = async () => (await openDB(DATABASE)).getAllKeys('assets');

async function read(store) {
  let content = '';
  await store.lend('a.pack', async (file) => {
    content = await file.text();
    if (content.includes('bad')) throw new Error('damaged');
  });
  return content;
}

let fetch = vi.fn();
beforeEach(() => {
  fetch = vi.fn(async () => new Response('words'));
  vi.stubGlobal('fetch', fetch);
  vi.stubGlobal('indexedDB', new IDBFactory());
});
afterEach(() => vi.restoreAllMocks());

test('fetches once from its own folder, for all borrowers and all visits', async () => {
  const store = visit();
  expect(await Promise.all([read(store), read(store)])).toEqual(['words', 'words']);
  expect(await read(visit())).toBe('words');
  expect(fetch.mock.calls.map(([url]) => url.pathname)).toEqual(['/app/a.pack']);
});

test('a new version replaces the old one', async () => {
  await read(visit());
  fetch.mockResolvedValue(new Response('newer'));
  expect(await read(visit('newer'))).toBe('newer');
  expect(await storedKeys()).toEqual([['a.pack', hashOf('newer')]]);
});

test.each([
  ['a 404', async () => new Response('', { status: 404 }), /answered 404/],
  ['a short file', async () => new Response('wor'), /incomplete/],
  ['another file of the same size', async () => new Response('wards'), /changed/],
  ['a lost connection', () => Promise.reject(new TypeError('failed')), /connection/],
])('%s is not cached, and a retry works', async (_, answer, message) => {
  const store = visit();
  fetch.mockImplementationOnce(answer);
  await expect(read(store)).rejects.toThrow(message);
  expect(await storedKeys()).toEqual([]);
  expect(await read(store)).toBe('words');
});

test('a file that its reader refuses is not cached', async () => {
  fetch.mockResolvedValue(new Response('bad'));
  await expect(read(visit('bad'))).rejects.toThrow('damaged');
  expect(await storedKeys()).toEqual([]);
});

test('a stored copy that has gone bad is downloaded again', async () => {
  await read(visit());
  await (await openDB(DATABASE)).put('assets', new Blob(['bad']), ['a.pack', hashOf('words')]);
  expect(await read(visit())).toBe('words');
  expect(await read(visit())).toBe('words');
  expect(fetch).toHaveBeenCalledTimes(2);
});

const refuse = (name) => () => {
  throw new DOMException('No.', name);
};

test.each([
  ['refused', () => vi.spyOn(indexedDB, 'open').mockImplementation(refuse('SecurityError'))],
  ['full', () => vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse('QuotaExceededError'))],
  ['held by an older tab', () => openDB(DATABASE).then(() => indexedDB.deleteDatabase(DATABASE))],
])('works in memory when IndexedDB is %s', async (_, spoil) => {
  await spoil();
  const store = visit();
  expect([await read(store), await read(store)]).toEqual(['words', 'words']);
  expect(fetch).toHaveBeenCalledTimes(1);
});

test('a file that is kept for later shows no progress, and is fetched once', async () => {
  const store = visit();
  const seen = new Set();
  store.addEventListener('progress', () => seen.add(store.progress));
  await store.keep('a.pack');
  expect([...seen]).toEqual([undefined]);
  expect(await store.storedPaths()).toEqual(['a.pack']);
  expect(await read(visit())).toBe('words');
  expect(fetch).toHaveBeenCalledTimes(1);
});

test('a site in another folder of the origin leaves the files alone', async () => {
  await read(visit());
  await read(new AssetStore({ 'a.pack': { hash: hashOf('words'), size: 5 } }, 'http://localhost/other/'));
  await new AssetStore({}, 'http://localhost/other/').storedPaths();
  expect(await visit().storedPaths()).toEqual(['a.pack']);
});

test('reports the bytes of a download', async () => {
  const store = visit();
  const seen = [];
  store.addEventListener('progress', () =>
    seen.push(store.progress && [store.progress.done, store.progress.total]),
  );
  await read(store);
  expect(seen).toEqual([[0, 5], [5, 5], undefined]);
});
