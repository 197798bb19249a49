import { expect, test, vi } from 'vitest';
import { drawSheets } from '../../src/evaluation/rating.ts';
import { ratedShares } from '../../src/evaluation/rating-shares.ts';
import { keyleaf } from '../engine.ts';

const corpus = ['peat', 'otter', 'honey', 'ferry', 'cider', 'wool'].map((word) => ({
  id: word,
  title: '',
  text: `The ${word} was the subject of the meeting in Dublin. The council will pay for the ${word} and the harbour.`,
  topics: [`about ${word}`],
}));
const draw = (options, documents = corpus) =>
  drawSheets(
    keyleaf,
    documents,
    { indexers: ['phrases', 'tfidf'], top: 5, documents: 3, seed: 1, ...options },
    () => {},
  );
const ids = (sheets) => sheets.map(({ id }) => id);

test('the seed alone draws the documents, and more documents add to the same ones', async () => {
  const sheets = await draw();
  expect(await draw()).toEqual(sheets);
  expect(ids(await draw({ indexers: ['tfidf'], documents: 4 })).slice(0, 3)).toEqual(ids(sheets));
  expect(ids(await draw({ seed: 2 }))).not.toEqual(ids(sheets));
});

test('a shared suggestion is shown once, in lower case', async () => {
  for (const { id, suggestions } of await draw()) {
    expect(suggestions.filter(({ label }) => label === id)).toMatchObject([
      { sources: ['phrases', 'tfidf'] },
    ]);
    expect(suggestions.map(({ label }) => label)).toContain('dublin');
  }
});

test('a learner sees neither the rated documents nor their copies', async () => {
  const train = vi.spyOn(keyleaf, 'train');
  const copied = [...corpus, ...corpus];
  const rated = ids(await draw({ indexers: ['bayes'], documents: 2 }, copied));
  expect(train.mock.calls[0][0]).toEqual(copied.filter(({ id }) => !rated.includes(id)));
  await expect(draw({ indexers: ['bayes'], documents: 6 })).rejects.toThrow('besides those that you rate');
});

test("a verdict counts for each source, with Wilson's interval", () => {
  const suggestions = Array.from({ length: 12 }, (_, at) => ({
    key: `${at}`,
    sources: at === 9 ? ['tfidf', 'svm'] : ['tfidf'],
  }));
  const verdicts = new Map(suggestions.slice(0, 10).map(({ key }, at) => [key, at < 8]));
  const near = (low, high) => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  // The bounds are SciPy's.
  expect(ratedShares(['tfidf', 'svm', 'trees'], suggestions, verdicts)).toMatchObject([
    { rated: 10, good: 8, estimate: { share: 0.8, ...near(0.49016, 0.94332) } },
    { rated: 1, good: 0, estimate: near(0, 0.79345) },
    { rated: 0, estimate: undefined },
  ]);
});
