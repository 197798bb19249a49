import { describe, expect, test } from 'vitest';
import { checkoutEngine } from '../../scripts/data.ts';
import { decodeModel, encodeModel } from '../../src/indexers/model.ts';
import { phraseSource } from '../../src/indexers/phrases/source.ts';
import { RowLayout } from '../../src/indexers/ranking/rows.ts';
import { labelRows, tallyOutOfFold } from '../../src/indexers/ranking/training-set.ts';
import { keyleaf, labels, marks } from '../engine.ts';

describe('hard inputs', () => {
  test.each([
    ['We moved from C to C++, then C# on .NET.', ['.NET', 'C', 'C#', 'C++']],
    ['On Tuesday the mill reopened. Tuesday was wet.', ['mill']],
    ['The bridge over the canal. Tolls rose.', ['Tolls', 'bridge', 'canal']],
    ['Public libraries lend. Public libraries teach.', ['Public libraries']],
    ['Tidal power plants hum. A tidal power plant ages.', ['tidal power plant']],
    ['The EU funds AI. IT staff say it helps.', ['AI', 'EU', 'IT staff']],
    ['Mercury orbits the Sun.', ['Mercury', 'Sun']],
    ['She has type 2 diabetes.', ['type 2 diabetes']],
    ['The dividend is 12 cts, or 3 mln dlrs.', ['dividend']],
    ['EU-\nRecht', ['EU-Recht']],
    ['Straße, STRASSE, Strasse', ['Straße']],
    ['Af\uFB01davit', ['Affidavit']],
    ['arbi-\ntration', ['arbitration']],
    ['solar\u00A0panel', ['solar panel']],
    ['HTTPS: https://example.org/a?b=1, desk@example.org', ['HTTPS']],
    ['', []],
    ['and the of', []],
    ['?!', []],
  ])('%j', async (text, expected) => expect((await labels(text, { lang: 'en' })).sort()).toEqual(expected));

  test('word order makes two phrases', async () => {
    const found = await labels('The school library is not a library school.');
    expect(found.slice(0, 2).sort()).toEqual(['library school', 'school library']);
  });

  test('codes and acronyms are phrases of their own', async () => {
    const found = await marks('COVID-19 closed the ferry. H5N1 and COVID-19 tests began in 2021.');
    expect(found.get('COVID-19')).toHaveLength(2);
    expect([...found.keys()]).toContain('H5N1');
    expect([...found.keys()].join()).not.toContain('2021');
  });

  test('a phrase after 20,000 filler words is found', async () => {
    const filler = Array.from({ length: 4000 }, (_, index) => `The item${index % 997} was seen there.`).join(
      ' ',
    );
    expect((await labels(`${filler} ${'glacier retreat. '.repeat(50)}`)).slice(0, 3)).toContain(
      'glacier retreat',
    );
  });

  test('one word, half a million times', async () => {
    expect(await labels('oak '.repeat(500_000))).toEqual(['oak']);
  });
});

describe('merging', () => {
  test.each([
    [
      'A geographic information system (GIS) holds maps. We run a GIS.',
      'geographic information system',
      ['geographic information system', 'GIS', 'GIS'],
    ],
    ['Angela Merkel spoke in Bonn. Later Merkel left.', 'Angela Merkel', ['Angela Merkel', 'Merkel']],
    [
      'A real-time system is quick. We test real time systems.',
      'real-time system',
      ['real-time system', 'real time systems'],
    ],
    ['We saw Pirates of the Caribbean twice.', 'Pirates of the Caribbean', ['Pirates of the Caribbean']],
  ])('%j', async (text, label, marked) => expect((await marks(text)).get(label)).toEqual(marked));
});

test('the explanation names features and their pushes', async () => {
  const [{ explanation, score }] = await keyleaf.explain('Peat bogs store carbon. We protect peat bogs.');
  expect(explanation[0].note).toContain(`a score of ${score.toFixed(2)}`);
  expect(explanation[0].rows).toHaveLength(6);
  for (const row of explanation[0].rows)
    expect(row).toEqual({
      label: expect.stringMatching(/^[A-Z]/),
      detail: expect.any(String),
      value: expect.any(Number),
    });
});

describe('training', () => {
  const THINGS = ['mill', 'ferry', 'bridge', 'canal', 'harbour', 'orchard', 'quarry', 'tunnel'];
  const story = (index) => {
    const [first, last] = [THINGS[index % 8], THINGS[(index + 3) % 8]];
    return {
      text: `The old ${first} is famous. Visitors love the old ${first}. In week ${index} they ignored the ${last}.`,
      topics: [last],
    };
  };
  const stories = Array.from({ length: 120 }, (_, index) => story(index));

  test('learns a taste that the bundled ranker lacks, and survives saving', async () => {
    const model = await decodeModel(await encodeModel(await keyleaf.train(stories, { indexer: 'phrases' })));
    const { text, topics } = story(500);
    expect((await labels(text))[0]).not.toBe(topics[0]);
    expect((await labels(text, { model }))[0]).toBe(topics[0]);
  });

  test('gives the same model in a fresh engine', async () => {
    const train = (engine) => engine.train(stories.slice(0, 10), { indexer: 'phrases' });
    expect(await train(checkoutEngine())).toEqual(await train(keyleaf));
  });

  test("no feature of a row depends on its own document's topics", async () => {
    const layout = new RowLayout(phraseSource);
    const find = await phraseSource.load(keyleaf.resources('en'));
    const rowsOfFirst = async (firstTopics) => {
      const documents = [];
      for (const [index, { text, topics }] of stories.slice(0, 30).entries()) {
        documents.push(
          labelRows(
            { analysis: await keyleaf.analyze(text), topics: index === 0 ? firstTopics : topics },
            find,
            layout,
          ),
        );
      }
      tallyOutOfFold(documents, { training: 'own', layout, keeps: () => true });
      return documents[0].rows;
    };
    expect(await rowsOfFirst(['old mill', 'Visitors'])).toEqual(await rowsOfFirst(['canal']));
  });

  test('stops when no topic occurs in the texts', async () => {
    const bees = ['Bees gather nectar.', 'A bee hive hums.'].map((text) => ({ text, topics: ['shipping'] }));
    await expect(keyleaf.train(bees, { indexer: 'phrases' })).rejects.toThrow(
      /None of the topics occurs in the texts/,
    );
  });
});
