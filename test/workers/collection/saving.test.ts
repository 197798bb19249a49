import 'fake-indexeddb/auto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { deleteAllStorage } from '../../../src/storage/site-data.ts';
import { openTab, quiet, texts, vocabularyFile } from './harness.ts';

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

async function savedTab(count = 3) {
  const tab = await openTab();
  await tab.add(texts(count));
  await tab.api.setSaving(true);
  return tab;
}

async function reopen(id) {
  const tab = await openTab();
  await tab.api.openSaved(id, quiet);
  return tab;
}

const reaches = (tab, status) => vi.waitFor(() => expect(tab.state.saving.status).toBe(status), 5000);

test('nothing is stored until saving is on, and nothing after Delete everything', async () => {
  const tab = await openTab();
  await tab.add(texts(3));
  await tab.api.rename(tab.state.id, 'Bogs');
  expect(await tab.api.savedProjects()).toEqual([]);
  expect(await indexedDB.databases()).toEqual([]);
  expect(tab.state.hasUnsavedWork).toBe(true);
  await tab.api.setSaving(true);
  expect(await tab.api.savedProjects()).toMatchObject([{ name: 'Bogs', documents: 3 }]);
  await tab.api.setSaving(false);
  expect(await tab.api.savedProjects()).toEqual([]);
  await tab.api.setSaving(true);
  await deleteAllStorage();
  expect(await indexedDB.databases()).toEqual([]);
});

test('a project opens whole from the database and from its file', async () => {
  const tab = await savedTab(30);
  await tab.add(texts(220, 30));
  await tab.api.setVocabulary(vocabularyFile(), quiet);
  await tab.api.train('bayes', quiet);
  await tab.api.tagAll('model', quiet);
  await tab.api.edit({ kind: 'add', place: 201, label: '__proto__' });
  await tab.api.edit({ kind: 'ban', label: 'ferries' });
  await reaches(tab, 'saved');
  const elsewhere = await openTab();
  await elsewhere.api.openProjectFile(await tab.api.exportProject(quiet), quiet);
  const { id, revision: _revision, saving: _saving, undo: _undo, ...state } = tab.state;
  for (const copy of [await reopen(id), elsewhere]) {
    expect(copy.state).toMatchObject(state);
    expect(await copy.rows()).toEqual(await tab.rows());
    expect(await copy.api.exportModel().arrayBuffer()).toEqual(await tab.api.exportModel().arrayBuffer());
  }
});

test('a cut, altered or newer file is refused, and the open project stays', async () => {
  const tab = await savedTab();
  const bytes = Buffer.from(await (await tab.api.exportProject(quiet)).arrayBuffer());
  const open = (content) => tab.api.openProjectFile(new File([content], 'a.keyleaf'), quiet);
  const refusal = /^a\.keyleaf is (damaged|not a Keyleaf project)/;
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 10, max: bytes.length - 1 }), async (at) => {
      await expect(open(bytes.subarray(0, at))).rejects.toThrow(refusal);
      await expect(open(bytes.with(at, bytes[at] ^ 0xff))).rejects.toThrow(refusal);
    }),
    { seed: 1, numRuns: 40 },
  );
  const text = gunzipSync(bytes).toString();
  await expect(open(gzipSync(text.replace(/.*\n$/, '')))).rejects.toThrow('damaged');
  await expect(open(gzipSync(text.replace('"version":1', '"version":2')))).rejects.toThrow('newer Keyleaf');
  expect(tab.state).toMatchObject({ documents: 3, saving: { status: 'saved' } });
});

test('the second of two tabs cannot overwrite the first, and saves a copy', async () => {
  const first = await savedTab();
  const second = await reopen(first.state.id);
  await first.api.edit({ kind: 'add', place: 0, label: 'fuel' });
  await reaches(first, 'saved');
  await second.add(texts(1, 3));
  await reaches(second, 'failed');
  expect(second.state.saving.message).toContain('Another tab');
  await second.api.setSaving(true);
  expect(await (await reopen(first.state.id)).rows()).toEqual(await first.rows());
  expect((await reopen(second.state.id)).state).toMatchObject({ name: 'My collection (copy)', documents: 4 });
});

test('a write that fails halfway leaves the earlier state, and a retry stores everything', async () => {
  const tab = await savedTab();
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (value.start > 0) throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  onTestFinished(() => full.mockRestore());
  await tab.add(texts(150, 3));
  await reaches(tab, 'failed');
  expect(tab.state).toMatchObject({ documents: 153, hasUnsavedWork: true });
  expect(tab.state.saving.message).toContain('full');
  const earlier = await (await reopen(tab.state.id)).ids();
  expect(earlier).toEqual((await tab.ids()).slice(0, Math.max(3, earlier.length)));
  full.mockRestore();
  await tab.api.setSaving(true);
  expect((await reopen(tab.state.id)).state.documents).toBe(153);
});

test.each([
  ['refused', () => (globalThis.indexedDB = undefined)],
  [
    'held by another tab',
    () => {
      indexedDB.open('keyleaf-projects', 1);
      indexedDB.deleteDatabase('keyleaf-projects');
    },
  ],
])('when IndexedDB is %s, work goes on unsaved', async (_, obstruct) => {
  obstruct();
  const tab = await savedTab();
  await tab.api.edit({ kind: 'add', place: 0, label: 'fuel' });
  expect(tab.state).toMatchObject({ saving: { status: 'failed' }, hasUnsavedWork: true });
  await tab.api.exportProject(quiet);
  expect(tab.state.hasUnsavedWork).toBe(false);
});
