import { DecisionTreeClassifier } from 'ml-cart';
import { describe, expect, test } from 'vitest';
import { exportToCart } from '../../src/indexers/trees.ts';
import { seededRandom } from '../../src/learn/random.ts';
import { Keyleaf } from '../../src/node.ts';

const keyleaf = new Keyleaf();
const WORDS = 'river bank stone bridge meadow village road tower field cloud garden boat'.split(' ');

function filler(count) {
  const random = seededRandom(1);
  const word = () => WORDS[Math.floor(random() * WORDS.length)];
  return Array.from({ length: count }, () => ({ text: `The ${word()} is near the ${word()}.`, topics: [] }));
}

const labelled = (text, ...topics) => ({ text, topics });
const SMALL = [
  labelled('The wheat harvest was good.', 'grain'),
  labelled('Farmers sold wheat abroad.', 'grain'),
  labelled('The pipeline carries petrol.', 'energy'),
  labelled('A new pipeline was opened.', 'energy'),
];
const train = (documents, settings = {}, engine = keyleaf) =>
  engine.train(documents, { indexer: 'trees', settings });
const labelsOf = async (text, options) => (await keyleaf.tag(text, options)).map(({ label }) => label);

describe.each(['sparse', 'ml-cart'])('the %s learner', (learner) => {
  test('learns from two documents a topic', async () => {
    const model = await train(SMALL, { learner });
    expect(await keyleaf.tag('Wheat is dear.', { model })).toEqual([{ label: 'grain', score: 2.5 / 3 }]);
    expect(await labelsOf('Two pipelines leak.', { model })).toEqual(['energy']);
  });

  test('finds a topic that 4 of 1,000 documents have', async () => {
    const documents = filler(1000);
    for (const row of [3, 250, 600, 999])
      documents[row] = labelled(`${documents[row].text} An otter.`, 'otters');
    const model = await train(documents, { learner });
    expect(model.data.words).toEqual(['otter']);
    expect(await labelsOf('We saw otters by the mill.', { model })).toEqual(['otters']);
    expect(await labelsOf('We saw a boat by the mill.', { model })).toEqual([]);
  });
});

test('learns a word that rules a topic out', async () => {
  const banks = filler(40).map((_, row) =>
    row % 2 ? labelled('A loan.', 'money') : labelled('A loan shark.'),
  );
  const model = await train([...filler(200), ...banks]);
  expect(await labelsOf('The loan is due.', { model })).toEqual(['money']);
  expect(await labelsOf('The loan shark is due.', { model })).toEqual([]);
});

test('top gives the best topics even below the threshold, but none for an empty text', async () => {
  const model = await train(SMALL);
  expect(await labelsOf('A pipeline.', { model, top: 5 })).toEqual(['energy', 'grain']);
  expect(await labelsOf('A pipeline.', { model, top: 1 })).toEqual(['energy']);
  expect(await labelsOf('', { model, top: 5, lang: 'en' })).toEqual([]);
});

test('of words that fit equally, the label’s own wins', async () => {
  const rare = labelled('Whisker, burrow, otter, trout and reed.', 'Otters');
  expect((await train([...filler(50), rare, rare])).data.words).toEqual(['otter']);
});

test('explains by the path and marks its words, even after other texts were tagged', async () => {
  const suggest = await keyleaf.suggester({ model: await train(SMALL) }, 'en');
  const [suggestion] = suggest(await keyleaf.analyze('Wheat, and more wheat.'));
  suggest(await keyleaf.analyze('A pipeline.'));
  expect(suggestion.spans()).toEqual([
    [0, 5],
    [16, 21],
  ]);
  expect(suggestion.explain()[0].rows).toMatchObject([
    { label: 'All training documents', detail: '2 of 4 have the topic', value: 0.5 },
    {
      label: expect.stringMatching(/^“wheat” in .*\? Yes$/),
      detail: '2 of 2 have the topic',
      value: 2.5 / 3,
    },
  ]);
});

test('the model does not depend on what the engine read before', async () => {
  const documents = filler(200).map(({ text }) =>
    labelled(text, ...(/boat|road/.test(text) ? ['travel'] : [])),
  );
  const used = new Keyleaf();
  await used.analyze(WORDS.toReversed().join(' '), 'en');
  expect(await train(documents, {}, used)).toEqual(await train(documents, {}, new Keyleaf()));
});

test('labels that differ in case or spacing, or repeat, are one topic', async () => {
  const untidy = SMALL.with(1, { ...SMALL[1], topics: [' GRAIN', 'Grain ', ''] });
  expect(await train(untidy)).toEqual(await train(SMALL));
});

test('an exported tree runs in ml-cart', async () => {
  const trained = await train(SMALL);
  expect(() => exportToCart(trained, 'tennis')).toThrow('no tree for "tennis"');
  const { words, model } = exportToCart(trained, trained.data.topics[1].label.toUpperCase());
  expect(words).toEqual(['pipeline']);
  const rows = [
    [1, 1],
    [0, 0],
  ];
  expect(DecisionTreeClassifier.load(model).predict(rows)).toEqual([1, 0]);
});

test.each([
  ['no labels', filler(5), {}, 'None of the documents has a topic'],
  ['no topic twice', [SMALL[0], SMALL[2]], {}, 'No topic is used twice'],
  ['one class', SMALL.slice(0, 2), {}, 'Every document has the topic "grain"'],
  ['texts all alike', SMALL.map(({ topics }) => ({ text: 'A stone.', topics })), {}, 'No word tells'],
  ['empty texts', SMALL.map(({ topics }) => ({ text: 'It is.', topics })), {}, 'No word tells'],
  ['a bad depth', SMALL, { maxDepth: 0 }, 'maxDepth must be a whole number from 1 to 1000, not 0'],
  ['a bad learner', SMALL, { learner: 'c45' }, 'learner must be "sparse" or "ml-cart", not "c45"'],
  ['too many documents', filler(1001), { learner: 'ml-cart' }, 'more than 1000 documents'],
  [
    'too many topics',
    filler(1000).map(({ text }, row) => labelled(text, `topic ${row % 61}`)),
    { learner: 'ml-cart' },
    'more than 60 topics on 1000 documents',
  ],
])('training says what is wrong with %s', async (_, documents, settings, message) => {
  await expect(train(documents, settings)).rejects.toThrow(message);
});
