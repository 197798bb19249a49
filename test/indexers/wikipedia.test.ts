import { expect, test } from 'vitest';
import { checkoutEngine } from '../../scripts/data.ts';
import { wikipediaSource } from '../../src/indexers/wikipedia/source.ts';
import { EXAMPLES } from '../../src/ui/tag/examples.ts';
import { keyleaf, labels, marks } from '../engine.ts';

const options = { indexer: 'wikipedia' };

test.each([
  ['Mercury orbits the Sun.', 'Mercury (planet)'],
  ['Mercury is a toxic metal, like lead.', 'Mercury (element)'],
  ['Java and Python run on Linux.', 'Java (programming language)'],
  ['Java is an island in Indonesia, known for coffee and volcanoes.', 'Java'],
  ['She ate an apple.', 'Apple'],
  ['Shares of Apple and Samsung fell.', 'Apple Inc.'],
])('%j is about %s', async (text, title) => {
  expect(await labels(text, options)).toContain(title);
});

test.each([
  ['The ferry was closed while the crew took COVID-19 tests.', 'Test cricket'],
  ['The tenant pays the landlord a security deposit.', 'Computer security'],
  ['Tom, please check the budget for the warehouse.', 'Tom Magliozzi'],
  ['Dividend 20 cts. Revenue was 4 mln Dlrs, and profit fell.', 'German Aerospace Center'],
  ['The tenant pays rent to the landlord on the first day of the month.', 'First day on the Somme'],
])('%j gives no reason to say %s', async (text, title) => {
  const found = await labels(text, options);
  expect(found).not.toEqual([]);
  expect(found).not.toContain(title);
});

test.each([
  ['Wheat harvest', 'Wheat'],
  ['Coral reefs', 'Coral reef'],
  ['Printing press', 'Printing press'],
])('the example %j has its subject among the first two topics', async (name, title) => {
  const { text } = EXAMPLES.find((example) => example.name === name);
  expect((await labels(text, options)).slice(0, 2)).toContain(title);
});

test('a free phrase stands for the clearest article that it names, and an unknown title for none', async () => {
  const resources = keyleaf.resources('en');
  const find = await wikipediaSource.load(resources);
  const candidates = find((await resources.analyzer()).analyze('Drought cut the poor wheat yield.'));
  const meant = (topic) => candidates.meantBy(topic).map((found) => candidates.describe(found).label);
  expect(meant('poor wheat yield')).toEqual(['Wheat']);
  expect(meant('Wheat Street Chapel')).toEqual([]);
});

test('an ambiguous word with no context gets its commonest sense', async () => {
  expect(await labels('Java', options)).toEqual(['Java (programming language)']);
});

test('a topic links to its article, and explains the senses passed over', async () => {
  const topics = await keyleaf.explain('Mercury orbits the Sun.', options);
  const { uri, explanation } = topics.find(({ label }) => label === 'Mercury (planet)');
  expect(uri).toBe('https://en.wikipedia.org/wiki/Mercury_(planet)');
  expect(explanation[1].rows[0]).toMatchObject({ label: 'Mercury (planet)', chosen: true });
  expect(explanation[1].rows).toContainEqual(
    expect.objectContaining({ label: 'Mercury (element)', chosen: false }),
  );
});

test('different names of one article are one topic', async () => {
  const found = await marks('The EU has a flag. The European Union has an anthem.', options);
  expect(found.get('European Union')).toEqual(['EU', 'European Union']);
});

test('weekdays are no topics', async () => {
  expect(await labels('On Tuesday the mill reopened. Tuesday was wet.', options)).not.toContain('Tuesday');
});

test('a phrase that only occurs inside a better topic is not repeated', async () => {
  const found = await labels('Cat food is dear. We buy cat food.', options);
  expect(found[0]).toBe('Cat food');
  expect(found).not.toContain('Food');
});

test('a score does not depend on what was tagged before', async () => {
  const text = 'Honey bees collect nectar and pollen for the hive.';
  const alone = await checkoutEngine().tag(text, options);
  await keyleaf.tag('Mercury orbits the Sun, far from any bee.', options);
  expect(await keyleaf.tag(text, options)).toEqual(alone);
  expect(alone.length).toBeGreaterThan(2);
});

test.each(['', 'and the of', '?!', '==\n'.repeat(200_000)])('text %# has no topics', async (text) => {
  expect(await labels(text, options)).toEqual([]);
});

test('half a million words on one line', async () => {
  expect(await labels('oak '.repeat(500_000), options)).toEqual(['Oak']);
});
