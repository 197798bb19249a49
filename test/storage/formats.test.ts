import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { Keyleaf } from '../../src/indexers/engine.ts';
import { decodeModel } from '../../src/indexers/model.ts';
import { labels } from '../engine.ts';
import { openTab, quiet } from '../workers/collection/harness.ts';

// Users hold files like these. Never remake a fixture to pass a test: add a folder for the new version.
const V1 = join(import.meta.dirname, '../fixtures/formats/v1');
const read = (path) => new Uint8Array(readFileSync(join(V1, path)));
const TEXT = 'The otters swim in the river. An otter catches fish, and the otters sleep on the bank.';

async function expectWetlands(tab) {
  expect(tab.state).toMatchObject({
    name: 'Wetlands',
    documents: 16,
    tagged: 16,
    reviewed: 1,
    banned: ['ferries'],
    vocabulary: { name: 'terms.tsv', concepts: 3 },
    history: [{ indexer: 'bayes' }],
  });
  expect(tab.statuses(0)).toEqual({ peat: 'given', 'raised bog': 'rejected', fuel: 'accepted' });
  expect(tab.statuses(15)).toEqual({ peat: 'suggested', 'raised bog': 'suggested' });
  await tab.api.tagAll('model', quiet);
  expect(tab.api.document(15).topics).toMatchObject([{ label: 'peat', uri: 'urn:x:peat' }]);
}

test('a version 1 project file opens', async () => {
  const tab = await openTab();
  await tab.api.openProjectFile(new File([read('project.keyleaf')], 'project.keyleaf'), quiet);
  await expectWetlands(tab);
});

test('a version 1 database opens', async () => {
  const database = await openDB('keyleaf-projects', 1, {
    upgrade(created) {
      created.createObjectStore('projects', { keyPath: 'id' });
      created.createObjectStore('records');
    },
  });
  const [, ...records] = gunzipSync(read('project.keyleaf'))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const [kind, first] of records.filter(({ start }) => !start).map((record) => [record.kind, record])) {
    const items = records.filter((record) => record.kind === kind).flatMap((record) => record.items);
    await database.put('records', first.items ? { ...first, items } : first, ['a', kind, 0]);
  }
  await database.put('projects', { id: 'a', name: 'Wetlands', documents: 16, savedAt: 0, generation: 1 });
  database.close();
  const tab = await openTab();
  await tab.api.openSaved('a', quiet);
  await expectWetlands(tab);
});

test.each(readdirSync(join(V1, 'models')))('the version 1 %s tags', async (name) => {
  const model = await decodeModel(read(`models/${name}`));
  expect((await labels(TEXT, { model }))[0]).toMatch(/^otters?$/i);
});

test('a version 1 pack tags', async () => {
  const keyleaf = new Keyleaf((path, open) =>
    open(
      path.endsWith('.pack')
        ? read(`pack/${basename(path)}`)
        : readFileSync(join(V1, '../../../../public', path)),
    ),
  );
  const topics = await keyleaf.tag(TEXT, { indexer: 'wikipedia' });
  expect(topics.map(({ label }) => label).sort()).toEqual(['Otter', 'River']);
});
