import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkoutEngine } from '../../scripts/data.ts';
import { decodeModel, encodeModel } from '../../src/indexers/model.ts';
import { INDEXER_NAMES } from '../../src/indexers/registry.ts';
import { keyleaf, labels } from '../engine.ts';
import { openTab, quiet } from '../workers/collection/harness.ts';
import { MODELS } from './trained.ts';

const WORDS = [
  ...'the The and of in is otter Otters river peat ferries harbour constructor COVID-19 C++ EU 2021 🌊 𝒜'.split(
    ' ',
  ),
  ...[
    'raised bog',
    'North Sea',
    'Mu\u0308hle',
    'Straße',
    'İzmir',
    'Af\uFB01davit',
    'gla\u00ADcier',
    'arbi-\ntration',
  ],
  ...['https://example.org/a?b=1', "otter's"],
];
const GAPS = [' ', ' ', ' ', ', ', '. ', '\r\n', '\n\n', '\u00A0', ' (', '” '];
const anyText = fc
  .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...GAPS)), { maxLength: 40, size: 'max' })
  .map((pairs) => pairs.flat().join(''));
const anyDocument = fc.record({ title: fc.constantFrom('', '🌊 Otters', 'Peat'), text: anyText });
const letters = (text) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{N}]/gu, '');

test.each(INDEXER_NAMES)("%s's offsets cut whole words out of the text", async (indexer) => {
  const showsOwnWords = indexer === 'phrases' || indexer === 'tfidf';
  let checked = 0;
  const property = fc.asyncProperty(anyDocument, fc.constantFrom('en', 'de'), async (document, lang) => {
    const { text } = document;
    const options = showsOwnWords ? { indexer, lang } : { model: MODELS[indexer], lang: 'en' };
    for (const { label, spans, score } of await keyleaf.explain(document, options)) {
      expect(score).not.toBeNaN();
      for (const [start, end] of spans) {
        checked++;
        expect(0 <= start && start < end && end <= text.length).toBe(true);
        const cut = text.slice(start, end);
        expect(cut).toBe(cut.trim().toWellFormed());
        expect(text.slice(0, start)).not.toMatch(/[\p{L}\p{M}]$/u);
        expect(text.slice(end)).not.toMatch(/^[\p{L}\p{M}]/u);
        // An ending may differ from the label's, and a name may be cut down to one of its words.
        const stems = label.split(/\s/).map((word) => letters(word).slice(0, 4));
        if (showsOwnWords) expect(letters(cut)).toMatch(new RegExp(stems.join('|')));
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
  expect(checked).toBeGreaterThan(50);
});

test.each(INDEXER_NAMES)(
  '%s gives the same after other texts, in any order, and after saving',
  async (indexer) => {
    const model = MODELS[indexer];
    const saved = await decodeModel(await encodeModel(model));
    const documents = fc.sample(anyDocument, { seed: 2, numRuns: 30 });
    const explainAll = async (list, options) => {
      const engine = checkoutEngine();
      const results = [];
      for (const document of list) results.push(await engine.explain(document, { lang: 'en', ...options }));
      return results;
    };
    const forwards = await explainAll(documents, { model });
    expect(forwards.flat().length).toBeGreaterThan(0);
    expect((await explainAll(documents.toReversed(), { model: saved })).reverse()).toEqual(forwards);
  },
);

test.each(['trees', 'svm', 'bayes', 'blend'])(
  '%s keeps a topic named __proto__ through saving',
  async (indexer) => {
    const model = await decodeModel(await encodeModel(MODELS[indexer]));
    const text = 'The otters swim in the river. An otter catches fish, and the otters sleep on the bank.';
    expect(await labels(text, { model })).toContain('__proto__');
  },
);

test('a collection gets the same topics from any number of workers, in either order', async () => {
  // Long enough for several chunks.
  const documents = fc.sample(anyText, { seed: 3, numRuns: 24 }).map((text, id) => ({
    id: `d${id}`,
    lang: 'en',
    text: `The otter ${id}. ${text}${' '.repeat(30_000)}End.`,
  }));
  const tagged = async (list, cores) => {
    const tab = await openTab(cores);
    await tab.add(list);
    await tab.api.tagAll('phrases', quiet);
    return Object.fromEntries(list.map(({ id }, place) => [id, tab.api.document(place).topics]));
  };
  const alone = await tagged(documents, 1);
  expect(Object.values(alone).flat().length).toBeGreaterThan(50);
  expect(await tagged(documents.toReversed(), 3)).toEqual(alone);
});
