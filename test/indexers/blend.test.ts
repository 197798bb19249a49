import { expect, test } from 'vitest';
import { checkoutEngine } from '../../scripts/data.ts';
import { decodeModel, encodeModel } from '../../src/indexers/model.ts';
import { keyleaf, labels } from '../engine.ts';

const FIELDS = {
  Wildlife: ['nest', 'habitat', 'burrow', 'prey'],
  Finance: ['loan', 'interest', 'bank', 'debt'],
  Travel: ['ticket', 'hotel', 'luggage', 'passport'],
};
const PLACES =
  `Albania Belgium Bolivia Cambodia Cameroon Croatia Denmark Ecuador Estonia Ethiopia Finland Ghana Guatemala
  Honduras Hungary Iceland Jamaica Kenya Latvia Lebanon Madagascar Malta Mongolia Morocco Namibia Nepal Nicaragua Norway
  Panama Paraguay Portugal Romania Rwanda Senegal Slovakia Somalia Sweden Tanzania Tunisia Uganda Uruguay Zambia`.split(
    /\s+/,
  );

const story = (words, place, index) =>
  `A report from ${place} is about the ${words[index % 4]} and the ${words[(index + 1) % 4]}. People in ${place} talk about the ${words[(index + 2) % 4]}.`;

/** Each has a field that it never names, and a place. The first places are used twice, the others once. */
const documents = Array.from({ length: 60 }, (_, index) => {
  const [field, words] = Object.entries(FIELDS)[index % 3];
  const place = PLACES[index % PLACES.length];
  return { text: story(words, place, index), topics: [field, place] };
});

const train = (engine, some = documents) => engine.train(some, { indexer: 'blend', lang: 'en' });
const model = await decodeModel(await encodeModel(await train(keyleaf)));

test.each([
  ['used once in training', 'Uganda'],
  ['never seen in training', 'Venezuela'],
])('gives a topic that is not in the text, and one %s', async (_, place) => {
  expect((await labels(story(FIELDS.Finance, place, 1), { model })).sort()).toEqual(['Finance', place]);
});

test('says which part proposed a topic, and marks its evidence', async () => {
  const text = story(FIELDS.Wildlife, 'Venezuela', 0);
  const topics = await keyleaf.explain(text, { model });
  const [field, place] = ['Wildlife', 'Venezuela'].map((name) => topics.find(({ label }) => label === name));
  expect(field.explanation[0].note).toMatch(/^Proposed by the SVM and similar training documents\. .*: 20\./);
  expect(field.spans.map((span) => text.slice(...span))).toEqual(
    expect.arrayContaining(['nest', 'habitat', 'burrow']),
  );
  expect(place.explanation[0].note).toMatch(/the phrase extractor\. No training document has this topic/);
  expect(place.spans.map((span) => text.slice(...span))).toEqual(['Venezuela', 'Venezuela']);
  expect(place.uri).toBe('https://en.wikipedia.org/wiki/Venezuela');
});

test('the model is the same in a fresh engine', async () => {
  expect((await train(checkoutEngine())).data).toEqual(model.data);
});

test.each(['', 'and the of'])('%j has no topics', async (text) => {
  expect(await labels(text, { model, top: 5 })).toEqual([]);
});

test('four documents are enough to train on', async () => {
  const few = await train(
    keyleaf,
    [0, 1, 3, 4].map((index) => documents[index]),
  );
  const topics = await keyleaf.tag(documents[6].text, { model: few, top: 3 });
  expect(topics.map(({ score }) => score > 0 && score < 1)).toEqual([true, true, true]);
});

test.each([
  [[], /None of the documents has a topic/],
  [['Finance'], /Every document has the topic/],
])('topics %j cannot be learned', async (topics, message) => {
  await expect(
    train(
      keyleaf,
      documents.slice(0, 6).map(({ text }) => ({ text, topics })),
    ),
  ).rejects.toThrow(message);
});

test('a model that points outside itself is refused', async () => {
  const damaged = structuredClone(model);
  damaged.data.parts.neighbours[0].topics.push(9999);
  await expect(decodeModel(await encodeModel(damaged))).rejects.toThrow(/damaged/);
});
