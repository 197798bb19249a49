import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PUBLIC_FOLDER } from '../../scripts/data.ts';
import { KeyleafError } from '../../src/errors.ts';
import { Keyleaf } from '../../src/indexers/engine.ts';
import { decodeModel } from '../../src/indexers/model.ts';
import { INDEXER_NAMES } from '../../src/indexers/registry.ts';
import { readProjectFile, writeProjectFile } from '../../src/storage/project/file.ts';
import { Project } from '../../src/storage/project/project.ts';
import { decodePart, encodePart, PART_NAMES } from '../../src/wikipedia/pack-format.ts';
import { keyleaf } from '../engine.ts';
import { openTab, quiet } from '../workers/collection/harness.ts';

const read = (path) => readFileSync(join(import.meta.dirname, '../fixtures/formats/v1', path));
const TEXT =
  'The otters swim in the river. Workers cut peat in the raised bog, and the ferries leave the harbour.';
const REFUSED = Symbol('refused');

/** Any error but a clear refusal fails the test. */
const orRefused = (promise) =>
  promise.catch((error) => (error instanceof KeyleafError ? REFUSED : Promise.reject(error)));

function expectSound(topics) {
  for (const { label, score } of topics) {
    expect(label).toBeTypeOf('string');
    expect(Number.isFinite(score)).toBe(true);
  }
}

/** Every place in a JSON value, with only the ends of long lists. */
function pathsIn(value) {
  if (typeof value !== 'object' || !value) return [];
  const keys = Object.keys(value);
  return (
    keys.length > 12 || Array.isArray(value) ? [...new Set([...keys.slice(0, 1), ...keys.slice(-1)])] : keys
  ).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);
}

const CHANGES = [undefined, null, -1, 0, 0.5, 1e9, '', 'x', [], {}];

/** Copies of a JSON value, each with one place changed or taken out. */
function* alterations(value, numRuns) {
  const change = fc.tuple(fc.constantFrom(...pathsIn(value)), fc.constantFrom(...CHANGES));
  for (const [path, replacement] of fc.sample(change, { seed: 1, numRuns, unbiased: true })) {
    const copy = structuredClone(value);
    const owner = path.slice(0, -1).reduce((inner, key) => inner[key], copy);
    if (replacement === undefined && Array.isArray(owner)) owner.splice(path.at(-1), 1);
    else owner[path.at(-1)] = replacement;
    yield [copy, `${path.join('.')} = ${JSON.stringify(replacement)}`];
  }
}

const OPENERS = {
  'models/blend.model': decodeModel,
  'project.keyleaf': async (bytes) => (await readProjectFile(new File([bytes], 'a.keyleaf'))).records(),
  ...Object.fromEntries(PART_NAMES.map((name) => [`pack/${name}.pack`, (bytes) => decodePart(bytes, name)])),
};

test.each(Object.keys(OPENERS))(
  'a cut %s is refused, and a changed bit is refused or harmless',
  async (path) => {
    const [bytes, open] = [read(path), OPENERS[path]];
    const [whole, inside] = [await open(bytes), gunzipSync(bytes)];
    const property = fc.asyncProperty(
      fc.nat(bytes.length - 1),
      fc.nat(7),
      fc.nat(inside.length - 2),
      async (at, bit, cut) => {
        expect(await orRefused(open(bytes.subarray(0, at)))).toBe(REFUSED);
        expect(await orRefused(open(gzipSync(inside.subarray(0, cut))))).toBe(REFUSED);
        const changed = Buffer.from(bytes);
        changed[at] ^= 1 << bit;
        const opened = await orRefused(open(changed));
        if (opened !== REFUSED) expect(opened).toEqual(whole);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  },
);

test.each(INDEXER_NAMES)('a %s model that is altered inside is refused, or still works', async (indexer) => {
  const model = JSON.parse(gunzipSync(read(`models/${indexer}.model`)));
  for (const [altered, change] of alterations(model, 40)) {
    const tagging = decodeModel(gzipSync(JSON.stringify(altered))).then((model) =>
      keyleaf.explain(TEXT, { model }),
    );
    await expect
      .soft(
        orRefused(tagging).then((topics) => topics === REFUSED || expectSound(topics) || true),
        change,
      )
      .resolves.toBe(true);
  }
});

describe.each(PART_NAMES)('%s.pack', (name) => {
  const part = () => decodePart(read(`pack/${name}.pack`), name);
  const open = async (altered) => orRefused(decodePart(await encodePart(name, altered), name));

  test('survives a round trip', async () => {
    expect(await open(await part())).toEqual(await part());
  });

  test('is refused if any column is missing, shorter or longer', async () => {
    const { info, tables } = await part();
    for (const [column, cells] of Object.entries(tables)) {
      const { [column]: _, ...others } = tables;
      expect(await open({ info, tables: others }), column).toBe(REFUSED);
      for (const resized of [cells.slice(0, -1), cells.constructor.from([...cells, 1])]) {
        expect(await open({ info, tables: { ...tables, [column]: resized } }), column).toBe(REFUSED);
      }
    }
  });

  test('is refused, or still works, with any cell or count changed', async () => {
    const { info, tables } = await part();
    const withCell = Object.entries(tables).flatMap(([column, cells]) =>
      [0, 255].map((value) => [
        { info, tables: { ...tables, [column]: cells.slice().fill(value) } },
        `${column} = ${value}`,
      ]),
    );
    const withCount = [...alterations(info, 40)].map(([info, change]) => [{ info, tables }, change]);
    for (const [altered, change] of [...withCell, ...withCount]) {
      const bytes = await encodePart(name, altered);
      const engine = new Keyleaf((path, open) => {
        if (path.endsWith(`/${name}.pack`)) return open(bytes);
        return open(
          path.endsWith('.pack') ? read(`pack/${basename(path)}`) : readFileSync(join(PUBLIC_FOLDER, path)),
        );
      });
      for (const indexer of ['tfidf', 'wikipedia']) {
        const tagging = orRefused(engine.explain(TEXT, { indexer, lang: 'en' }));
        await expect
          .soft(
            tagging.then((topics) => topics === REFUSED || expectSound(topics) || true),
            change,
          )
          .resolves.toBe(true);
      }
    }
  });
});

test('any project survives its file', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('__proto__', '\uFEFFa\r\n\u2028', '\uD83C'),
  );
  const document = fc.record(
    { id: text, title: text, text, topics: fc.array(text) },
    { noNullPrototype: true },
  );
  const property = fc.asyncProperty(text, fc.array(document), async (name, documents) => {
    const project = new Project();
    project.configure({ name });
    for (const [place, each] of documents.entries()) {
      project.add({ ...each, votes: Object.fromEntries(each.topics.map((topic) => [topic, 2])) });
      project.setItem('reviews', place, {
        reviewed: true,
        decisions: [{ label: each.title, accepted: false }],
      });
    }
    const file = new File([await writeProjectFile(project)], 'a.keyleaf');
    expect((await readProjectFile(file)).records()).toEqual(project.records());
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a project that is altered inside is refused, or can be shown and exported', async () => {
  const lines = String(gunzipSync(read('project.keyleaf')))
    .trim()
    .split('\n');
  const byKind = Object.fromEntries(lines.map((line, place) => [JSON.parse(line).kind ?? 'header', place]));
  const records = Object.fromEntries(
    Object.entries(byKind).map(([kind, place]) => [kind, JSON.parse(lines[place])]),
  );
  const tab = await openTab();
  for (const [altered, change] of alterations(records, 300)) {
    const changed = [...lines];
    for (const [kind, place] of Object.entries(byKind)) changed[place] = JSON.stringify(altered[kind]);
    const use = async () => {
      await tab.api.openProjectFile(new File([gzipSync(`${changed.join('\n')}\n`)], 'a.keyleaf'), quiet);
      expect(await tab.rows()).toHaveLength(16);
      await tab.api.exportTopics('jsonl', quiet);
      if (tab.state.model) await decodeModel(new Uint8Array(await tab.api.exportModel().arrayBuffer()));
    };
    await expect
      .soft(
        orRefused(use()).then(() => true),
        change,
      )
      .resolves.toBe(true);
  }
});
