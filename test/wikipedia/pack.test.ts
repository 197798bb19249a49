import { describe, expect, test } from 'vitest';
import { gunzip, gzip } from '../../src/gzip.ts';
import { LanguageResources } from '../../src/indexers/resources.ts';
import { BoundedMap } from '../../src/wikipedia/build/bounded-map.ts';
import { buildPack } from '../../src/wikipedia/build/build-pack.ts';
import { RelatednessMeter, relatedness } from '../../src/wikipedia/relatedness.ts';

function memoryScratch() {
  const files = new Map();
  return {
    append: (name, block) => files.set(name, [...(files.get(name) ?? []), block]),
    read: (name) => files.get(name) ?? [],
  };
}

const many = (count, text) => Array.from({ length: count }, (_, index) => ({ title: `Page ${index}`, text }));

const PAGES = [
  ...many(12, 'The [[Crane (bird)|crane]] nests in the [[marsh]]. Water is near.'),
  ...many(4, 'A [[Crane (machine)|crane]] lifts loads in the [[harbour]]. [[Water]] is near.'),
  ...many(3, 'Ships leave the [[port]] in [[1999]].'),
  { title: 'Fen', text: 'One [[quaking bog]] lies here.', categories: ['Wetlands'] },
  { title: 'Harbour', text: 'It shelters [[ship]]s.', categories: ['Main topic classifications'] },
  { title: 'Port', redirect: 'Harbour' },
  { title: 'Haven', redirect: 'Harbour' },
  { title: 'Category:Wetlands', categories: ['Land'] },
  { title: 'Category:Land', categories: ['Main topic classifications'] },
];

const build = (pages, options) =>
  buildPack(pages, { lang: 'en', source: 'test pages', scratch: memoryScratch(), ...options });
const resourcesOf = (parts) =>
  new LanguageResources('en', (path, open) => open(parts[/(\w+)\.pack$/.exec(path)[1]]));

async function open({ parts }) {
  const resources = resourcesOf(parts);
  const [analyzer, anchors, articles] = await Promise.all([
    resources.analyzer(),
    resources.anchors(),
    resources.articles(),
  ]);
  const row = (phrase) => anchors.find(analyzer.phraseKey(phrase));
  const senses = (phrase) => {
    const found = [];
    for (
      let sense = articles.firstSense(row(phrase));
      sense < articles.firstSense(row(phrase) + 1);
      sense++
    ) {
      found.push(articles.title(articles.articleOf(sense)));
    }
    return found;
  };
  return { analyzer, articles, senses, keyphraseness: (phrase) => anchors.keyphraseness(row(phrase)) };
}

const built = await build(PAGES);
const pack = await open(built);

describe('a built pack', () => {
  test('lists senses, the commonest first', () => {
    expect(pack.senses('Crane')).toEqual(['Crane (bird)', 'Crane (machine)']);
  });

  test('follows redirects, and takes their titles as anchors', () => {
    expect([pack.senses('port'), pack.senses('haven')]).toEqual([['Harbour'], ['Harbour']]);
    expect(pack.articles.inLinkCount(pack.articles.find('Harbour'))).toBe(8);
  });

  test('measures keyphraseness, and distrusts a single link', () => {
    expect(pack.keyphraseness('marsh')).toBeGreaterThan(0.8);
    // Linked in 4 of 16, less the link that got it listed.
    expect(pack.keyphraseness('water')).toBeCloseTo(3 / 15, 1);
    expect(pack.keyphraseness('quaking bog')).toBeLessThan(0.7);
    expect(pack.keyphraseness('1999')).toBe(0);
  });

  test('counts documents by lemma', () => {
    expect(pack.analyzer.lexicon.documentCount('crane')).toBe(16);
    expect(built.info).toMatchObject({ documents: 21, source: 'test pages' });
  });

  test('knows generality where the category tree reaches', () => {
    const generality = (title) => pack.articles.generality(pack.articles.find(title));
    expect(['Harbour', 'Fen', 'Marsh'].map(generality)).toEqual([expect.closeTo(2 / 3), 0, -1]);
  });

  test('relates articles that the same pages link to', () => {
    const meter = new RelatednessMeter(pack.articles);
    meter.setContext(['Marsh', 'Harbour'].map((title) => pack.articles.find(title)));
    meter.measure(pack.articles.find('Crane (machine)'));
    expect([...meter.values.subarray(0, 2)]).toEqual([
      0,
      expect.closeTo(1 - Math.log(8 / 4) / Math.log(22 / 4)),
    ]);
  });

  test('does not count text without links as "seen and not linked"', async () => {
    const unlinked = many(40, 'The marsh is wet.').map((page) => ({ ...page, linked: false }));
    expect((await open(await build([...PAGES, ...unlinked]))).keyphraseness('marsh')).toBeGreaterThan(0.8);
  });

  test('is the same every time, and keeps to its size', async () => {
    expect((await build(PAGES)).parts).toEqual(built.parts);
    expect((await build(PAGES, { maxAnchors: 3 })).info.anchors).toBe(3);
  });

  test('needs some text', async () => {
    await expect(build([{ title: 'Fen' }])).rejects.toThrow(/no article with text/);
  });
});

describe('a bad pack is refused', () => {
  const anchorsOf = (anchors) => resourcesOf({ ...built.parts, anchors }).anchors();

  test('cut short or altered', async () => {
    await expect(anchorsOf(built.parts.anchors.slice(0, -9))).rejects.toThrow(/cut short, damaged/);
    await expect(
      anchorsOf(built.parts.anchors.map((byte, at) => (at === 60 ? byte ^ 4 : byte))),
    ).rejects.toThrow(/damaged/);
  });

  test('from a newer version', async () => {
    const bytes = new Uint8Array(await gunzip(built.parts.anchors));
    bytes[4]++;
    await expect(anchorsOf(await gzip(bytes))).rejects.toThrow(/newer Keyleaf/);
  });

  test('the wrong part, or a part of another build', async () => {
    await expect(anchorsOf(built.parts.words)).rejects.toThrow(/found words.pack/);
    await expect(anchorsOf((await build(PAGES.slice(1))).parts.anchors)).rejects.toThrow(/different builds/);
  });
});

test('relatedness, worked out on paper', () => {
  expect(relatedness(Math.log(100), Math.log(10), 5, Math.log(10_000))).toBeCloseTo(
    1 - Math.log(20) / Math.log(1000),
  );
  expect(relatedness(Math.log(9000), Math.log(5000), 1, Math.log(10_000))).toBe(0);
});

test('a bounded map keeps its heavy entries through any number of light ones', () => {
  const map = new BoundedMap(10, (weight) => weight);
  map.add('heavy', 5);
  for (let index = 0; index < 1000; index++) map.add(index, 1);
  expect(map.size).toBeLessThanOrEqual(10);
  expect(map.get('heavy')).toBe(5);
});
