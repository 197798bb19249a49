import { describe, expect, test } from 'vitest';
import { vocabularyOf } from '../../src/vocabulary/vocabulary.ts';
import { keyleaf, labels, marks } from '../engine.ts';

const lang = 'de';

describe.each(['tfidf', 'phrases'])('hard inputs, %s', (indexer) => {
  test.each([
    ['Mu\u0308hle und Mühle', 'Mühle', ['Mu\u0308hle', 'Mühle']],
    ['Miet\u00ADvertrag, Mietvertrag', 'Mietvertrag', ['Miet\u00ADvertrag', 'Mietvertrag']],
    ['Straße, STRASSE, Strasse', 'Straße', ['Straße', 'STRASSE', 'Strasse']],
    ['Strasse, STRASSE, Straße', 'Straße', ['Strasse', 'STRASSE', 'Straße']],
    ['Der Pachtvertrag ersetzt alte Pachtverträge.', 'Pachtvertrag', ['Pachtvertrag', 'Pachtverträge']],
    ['EU-\nRecht', 'EU-Recht', ['EU-\nRecht']],
  ])('%j', async (text, label, marked) => {
    const found = await marks(text, { indexer, lang });
    expect(found.get(label)).toEqual(marked);
    expect(found.has('Vertrag')).toBe(false);
  });

  test('an open hyphen joins nothing', async () => {
    expect(await labels('Ein-\nund Ausfuhr', { indexer, lang })).toEqual(['Ausfuhr']);
  });

  test.each(['de', 'en'])('two languages in one text, read as %s', async (chosen) => {
    const found = await labels('Die Imker und die Bienen.\n\nThe keepers and the bees.', {
      indexer,
      lang: chosen,
    });
    expect(found.join(' ')).toMatch(/imker/i);
    expect(found.join(' ')).not.toMatch(/\b(?:die|the|und|and)\b/i);
  });
});

test.each([
  ['Häuser', 'Haus'],
  ['Städte', 'Stadt'],
  ['Ärzten', 'Arzt'],
  ['Tagen', 'Tag'],
  ['Lehrerinnen', 'Lehrerin'],
  ['Torfmoorgräben', 'Torfmoorgraben'],
  ['Berlins', 'Berlin'],
  ['Thüringen', 'Thüringen'],
  ['Essen', 'Essen'],
  ['Niedersachsen', 'Niedersachsen'],
])('the lemma of %s is %s', async (word, lemma) => {
  expect(await labels(`Wir sprechen von ${word}.`, { indexer: 'tfidf', lang })).toEqual([lemma]);
});

test.each([
  ['Wir heizen mit erneuerbaren Energien.', 'erneuerbare Energien'],
  ['Sie wohnen in alten Häusern.', 'alte Häuser'],
  ['Das ist eine Folge des demografischen Wandels.', 'demografischer Wandel'],
  ['Er reist zur Europäischen Union.', 'Europäische Union'],
  ['Wir reden von einem bedingungslosen Grundeinkommen.', 'bedingungsloses Grundeinkommen'],
  ['Er traf die ukrainischen Abgeordneten.', 'ukrainische Abgeordnete'],
  ['Sie liest das Römische Statut.', 'Römisches Statut'],
  ['Das war Angela Merkels Idee.', 'Angela Merkel'],
])('%j has the keyword %j', async (text, keyword) => {
  expect(await labels(text, { lang })).toContain(keyword);
});

describe('compounds', () => {
  test.each([
    ['Flüchtlingspolitik', ['flüchtling', 'politik']],
    ['Schulbücher', ['schule', 'buch']],
    ['EU-Kommission', ['eu', 'kommission']],
    ['Vertrag', []],
    ['Wirtschaft', []],
  ])('%s', async (word, parts) => {
    const analysis = await keyleaf.analyze(word, lang);
    expect(analysis.analyzer.partsAt(analysis, 0).map(({ key }) => key)).toEqual(parts);
  });

  test('a part matches a thesaurus label', async () => {
    const vocabulary = vocabularyOf(['Flüchtlinge', 'Fußball']);
    const found = await marks('Die Flüchtlingspolitik ist umstritten.', { vocabulary, lang });
    expect([...found]).toEqual([['Flüchtlinge', ['Flüchtlingspolitik']]]);
  });

  test('a part is evidence for a tree', async () => {
    const documents = ['Flüchtlinge', 'Bäcker', 'Segler', 'Maler'].flatMap((topic) =>
      ['kommen', 'warten', 'arbeiten', 'bleiben', 'reisen'].map((verb) => ({
        text: `Die ${topic} ${verb} heute.`,
        topics: [topic],
      })),
    );
    const model = await keyleaf.train(documents, { indexer: 'trees', lang });
    const found = await marks('Die Flüchtlingspolitik ist umstritten.', { model, lang });
    expect([...found]).toEqual([['Flüchtlinge', ['Flüchtlingspolitik']]]);
  });
});

test('wikipedia links German articles', async () => {
  const topics = await keyleaf.tag('Die Honigbienen sammeln Nektar in den Wäldern.', {
    indexer: 'wikipedia',
    lang,
  });
  expect(topics).toContainEqual(
    expect.objectContaining({ label: 'Wald', uri: 'https://de.wikipedia.org/wiki/Wald' }),
  );
});

test('a collection may mix languages, even if one of them has no usable label', async () => {
  const documents = [
    { lang: 'de', text: 'Die Imker pflegen ihre Bienen.', topics: ['Bienen'] },
    { lang: 'en', text: 'The keepers tend their bees.', topics: ['shipping'] },
  ];
  expect(Object.keys((await keyleaf.train(documents, { indexer: 'phrases' })).data.rankers)).toEqual(['de']);
});

test('a name on its own is a name', async () => {
  expect((await labels('Berlin, Paris', { indexer: 'tfidf', lang })).sort()).toEqual(['Berlin', 'Paris']);
});
