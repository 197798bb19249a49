import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/learn/random.ts';
import { InsideApi } from '../../../src/workers/lab/inside.ts';
import { DEPTHS } from '../../../src/workers/lab/inside-limits.ts';
import { keyleaf } from '../../engine.ts';

const WORDS = 'otter heron river mill barge lock willow weir ferry marsh bridge eel'.split(' ');
const random = seededRandom(3);
const DOCUMENTS = Array.from({ length: 240 }, (_, at) => {
  const words = WORDS.filter(() => random() < 0.4);
  const isWild = (words.includes('otter') || words.includes('heron')) !== random() < 0.15;
  const text = `It is about the ${['water', ...words].join(' and the ')}.`;
  return {
    id: `${at}`,
    title: '',
    text,
    topics: [isWild ? 'wild' : 'tame'],
    split: at < 160 ? 'train' : 'test',
  };
});
const TEXT = 'Mercury orbits the Sun. The planets circle quickly, and each planet has an orbit.';
const report = () => {};

function open(documents = DOCUMENTS) {
  const file = new Blob(documents.map((document) => `${JSON.stringify(document)}\n`));
  const subject = { corpus: { id: 'river', file }, seed: 5, document: 0 };
  return { api: Object.assign(new InsideApi(), { keyleaf }), subject };
}

test.each(['sparse', 'ml-cart'])(
  'the %s tree, its scores and its path are those of the indexer',
  async (learner) => {
    const { api, subject } = open();
    const look = await api.tree(subject, { topic: 2, isSmall: true, pruning: 0 }, report);
    const { label } = look.topics[1];
    const grown = look.growths.find((growth) => growth.learner === learner).trees[DEPTHS.indexOf(4)];
    const [training, heldOut] = [DOCUMENTS.slice(0, 160), DOCUMENTS.slice(160)];
    const settings = { learner, maxDepth: 4, pruning: 0 };
    const model = await keyleaf.train(training, { indexer: 'trees', seed: 5, settings });
    const f1 = async (documents) => {
      let [hits, total] = [0, 0];
      for (const document of documents) {
        const given = +(await keyleaf.tag(document, { model })).some((topic) => topic.label === label);
        const gold = +document.topics.includes(label);
        hits += given * gold;
        total += given + gold;
      }
      return (2 * hits) / total;
    };
    expect([grown.training.f1, grown.heldOut.f1]).toEqual([await f1(training), await f1(heldOut)]);
    const explained = await keyleaf.explain(DOCUMENTS[look.specimen.number - 1], { model, top: 2 });
    expect(grown.descent.steps).toEqual(explained.find((topic) => topic.label === label).explanation[0]);
    expect([look.role, look.specimen.topics]).toEqual(['heldOut', [label]]);
  },
);

test.each([
  { nounsOnly: true, lemmas: true, idf: 'positive' },
  { nounsOnly: false, lemmas: false, idf: 'smoothed' },
])('the TF × IDF steps end in the indexer’s topics with %j', async (settings) => {
  const { api, subject } = open();
  const { trace } = await api.tfidf({ ...subject, ownText: TEXT }, settings, report);
  const model = await keyleaf.train(DOCUMENTS, { indexer: 'tfidf', settings });
  const best = trace.terms.filter(({ score }) => score > 0).slice(0, 10);
  expect(best.map(({ label, tf, idf }) => ({ label, score: tf * idf }))).toEqual(
    await keyleaf.tag(TEXT, { model }),
  );
});

test('the Maui steps end in the indexer’s topics', async () => {
  const { api, subject } = open();
  const { trace } = await api.maui({ ...subject, ownText: TEXT });
  const topics = await keyleaf.tag(TEXT, { indexer: 'wikipedia' });
  expect(trace.ranked.map(({ title, score }) => [title, score])).toEqual(
    topics.map(({ label, score }) => [label, score]),
  );
  const mercury = trace.phrases.find(({ phrase }) => phrase === 'Mercury');
  expect(mercury).toMatchObject({ fate: 'kept', spans: [[0, 7]] });
  expect(mercury.senses[0].title).toBe('Mercury (planet)');
  expect(trace.articles.find(({ title }) => title === 'Planet').features.count).toBe(2);
});

test('a corpus without labels has no tree, and a text that cannot be read is not counted', async () => {
  const japanese = { id: 'j', text: '今日は川のそばで水車を見ました。' };
  const { api, subject } = open([{ id: 'a', text: TEXT }, japanese]);
  await expect(api.tree(subject, { topic: 1, isSmall: false, pruning: 0 }, report)).rejects.toThrow(
    /has a topic/,
  );
  expect((await api.tfidf(subject, {}, report)).trace.documents).toBe(1);
});
