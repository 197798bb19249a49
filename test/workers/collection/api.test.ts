import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { isHeldOut } from '../../../src/workers/collection/learning.ts';
import { openTab, quiet, texts, vocabularyFile } from './harness.ts';

const unlabelled = (count) => texts(count).map((each) => ({ ...each, topics: [] }));

test('a file imported twice adds nothing, though it repeats a text; a new text with a used id is kept', async () => {
  const tab = await openTab();
  const documents = [...texts(3), { ...texts(1)[0], id: 'again' }];
  expect(await tab.add(documents)).toMatchObject({ added: 4, duplicates: 0 });
  expect(await tab.add(documents)).toMatchObject({ added: 0, duplicates: 4 });
  await tab.add([
    { id: 'd0', text: 'Another text.' },
    { ...texts(2)[1], topics: ['rivers'] },
  ]);
  expect(await tab.ids()).toEqual(['d0', 'd1', 'd2', 'again', 'd0 (2)']);
  expect(tab.statuses(1)).toEqual({ otters: 'given', rivers: 'given' });
});

test('a vocabulary among the files becomes the vocabulary, even from a zip', async () => {
  const tab = await openTab();
  const skos = 'http://www.w3.org/2004/02/skos/core#';
  const files = {
    'a.txt': 'Peat dries.',
    'a.key': 'turf\nfuel',
    'empty.txt': '',
    'terms.ttl': `<urn:x:peat> a <${skos}Concept>; <${skos}prefLabel> "peat"; <${skos}altLabel> "turf" .`,
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  const report = await tab.api.importFiles(
    [{ path: 'all.zip', file: new File([zip], 'all.zip') }],
    {},
    quiet,
  );
  expect(report).toMatchObject({
    added: 1,
    vocabulary: 'all.zip/terms.ttl',
    skipped: [{ path: 'all.zip/empty.txt' }],
  });
  expect(tab.api.document(0).topics).toMatchObject([{ label: 'peat', uri: 'urn:x:peat' }, { label: 'fuel' }]);
  expect(tab.api.missingTopics()).toEqual([{ label: 'fuel', documents: 1 }]);
});

test('finds documents by the beginnings of words and by topics', async () => {
  const tab = await openTab();
  await tab.add([
    ...texts(6),
    { id: 'de', text: 'Die Straße zur Mu\u0308hle.', topics: ['__proto__', 'PEAT'] },
  ]);
  expect(await tab.ids({ words: 'OTT riv' })).toEqual(['d1', 'd4']);
  expect(await tab.ids({ words: 'otter harbour' })).toEqual([]);
  expect(await tab.ids({ words: 'strasse mühle' })).toEqual(['de']);
  expect(await tab.api.search({ topics: ['Peat'] })).toEqual({
    total: 3,
    distinctTopics: 2,
    topics: [
      { label: 'peat', documents: 3 },
      { label: '__proto__', documents: 1 },
    ],
  });
  expect(tab.api.completeTopic('err')).toEqual(['ferries']);
  expect((await tab.api.occurrences('otters', 1, 1)).map(({ place, match }) => [place, match])).toEqual([
    [4, 'otters'],
    [4, 'otters'],
  ]);
});

test('corrections survive retagging, and undo takes them back', async () => {
  const tab = await openTab();
  await tab.add([...unlabelled(3), { id: 'ja', text: '泥炭は湿地で採れる燃料です。昔から使われています。' }]);
  await tab.api.setVocabulary(vocabularyFile(), quiet);
  expect(await tab.api.tagAll('thesaurus', quiet)).toEqual({ tagged: 3, refused: 1 });
  expect(tab.statuses(0)).toEqual({ peat: 'suggested', 'raised bog': 'suggested' });
  expect((await tab.ids({ order: 'uncertain' }))[0]).toBe('d2');
  const evidence = (await tab.api.evidence(0)).find(({ label }) => label === 'peat');
  expect(evidence.spans.map((span) => texts(1)[0].text.slice(...span))).toEqual(['peat', 'Peat']);
  expect(evidence.explanation.length).toBeGreaterThan(0);

  await tab.api.edit({ kind: 'reject', place: 0, label: 'Raised Bog' });
  await tab.api.edit({ kind: 'add', place: 0, label: 'fuel' });
  await tab.api.edit({ kind: 'review', place: 0, reviewed: true });
  await tab.api.edit({ kind: 'ban', label: 'otters' });
  await tab.api.tagAll('phrases', quiet);
  expect(tab.statuses(0)).toEqual({ peat: 'accepted', 'raised bog': 'rejected', fuel: 'accepted' });
  expect(await tab.ids({ topics: ['otters'] })).toEqual([]);
  expect(tab.api.missingTopics()).toEqual([{ label: 'fuel', documents: 1 }]);
  const [line] = (await (await tab.api.exportTopics('jsonl', quiet)).text()).split('\n');
  expect(JSON.parse(line)).toMatchObject({ topics: ['peat', 'fuel'], uris: ['urn:x:peat', null] });

  await tab.api.tagAll('thesaurus', quiet);
  expect(tab.state).toMatchObject({ undo: 'Ban “otters”', reviewed: 1, labelled: 1 });
  for (let step = 0; step < 4; step++) await tab.api.undo();
  expect(tab.statuses(0)).toEqual({ peat: 'suggested', 'raised bog': 'suggested' });
  expect(await tab.ids({ topics: ['otters'] })).toEqual(['d1']);
});

test('Cancel keeps what is tagged, and the next call does the rest', async () => {
  const tab = await openTab();
  await tab.add(unlabelled(40).map((each) => ({ ...each, text: `${each.text} `.repeat(400) })));
  const slowly = async ({ done }) => {
    if (done > 0) tab.api.cancel();
  };
  await expect(tab.api.tagAll('tfidf', slowly)).rejects.toMatchObject({ name: 'AbortError' });
  const { tagged } = tab.state;
  expect(tagged).toBeGreaterThan(0);
  expect(await tab.api.tagAll('tfidf', quiet)).toEqual({ tagged: 40 - tagged, refused: 0 });
});

test('train, cancel, train again; the score moves as labels come in', async () => {
  const tab = await openTab();
  await tab.add(unlabelled(1));
  await expect(tab.api.train('svm', quiet)).rejects.toThrow('No document has topics');
  const early = texts(45, 1).filter(({ topics }) => topics[0] !== 'ferries');
  await tab.add(early);
  await expect(tab.api.train('svm', () => tab.api.cancel())).rejects.toMatchObject({ name: 'AbortError' });
  const first = await tab.api.train('svm', quiet);
  expect(first.heldOut).toBe(early.filter(({ text }) => isHeldOut(text)).length);
  expect(first.trainedOn + first.heldOut).toBe(30);
  await tab.add(texts(60, 1));
  const second = await tab.api.train('svm', quiet);
  expect(second.score.f1).toBe(1);
  expect(second.f1Before).toBeLessThan(1);
  expect(tab.state.history).toEqual([first, second]);

  const other = await openTab();
  await other.add(unlabelled(2));
  await other.api.loadModel(tab.api.exportModel());
  await other.api.tagAll('model', quiet);
  expect(other.statuses(1)).toEqual({ otters: 'suggested' });
});

test("an Annif corpus's topics are shown by their labels and keep their URIs", async () => {
  const tab = await openTab();
  const files = Object.entries({ 'a.txt': 'Peat dries.', 'a.tsv': '<urn:x:1>\tpeat\n' });
  await tab.api.importFiles(
    files.map(([path, text]) => ({ path, file: new File([text], path) })),
    {},
    quiet,
  );
  expect(tab.api.document(0).topics).toMatchObject([{ label: 'peat', uri: 'urn:x:1' }]);
});
