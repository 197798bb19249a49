import { expect, test } from 'vitest';
import { detectLanguage } from '../../src/text/detection.ts';
import { keyleaf } from '../engine.ts';

const ENGLISH = 'The glacier melts in the summer, and the river that it feeds is full of ice.';
const GERMAN = 'Der Gletscher schmilzt im Sommer, und der Fluss führt mehr Wasser.';

test.each([
  [ENGLISH, 'en'],
  [GERMAN, 'de'],
  [GERMAN.toUpperCase(), 'de'],
  ['Die Imker und die Bienen.', 'de'],
  ['Mu\u0308hle und Mühle', 'de'],
  ['Flüchtlingspolitik', 'de'],
  ['Bees die in the cold', 'en'],
  ['Müller moves to Zürich with the team', 'en'],
  [`${GERMAN} ${ENGLISH.repeat(40)}`, 'en'],
  [`${GERMAN} Auf Griechisch heißt er παγετώνας.`, 'de'],
])('%s is %s, whatever the current language', async (text, lang) => {
  expect([await detectLanguage(text, 'en'), await detectLanguage(text, 'de')]).toEqual([lang, lang]);
});

test.each([
  '',
  '?!',
  'Berlin',
  'La vie en rose',
  'Los Angeles, Las Vegas, El Paso, La Paz, De Soto, Del Mar',
  'Net 1.2 mln 0.9 mln\nRevs 40 mln 31 mln',
  'oak '.repeat(9),
])('%j keeps the current language', async (text) => {
  const found = [await detectLanguage(text, 'en'), await detectLanguage(text, 'de')];
  expect(found).toEqual(['en', 'de']);
});

test('a list of terms without function words is not refused', async () => {
  const terms = `glacier moraine crevasse snowfall avalanche permafrost tundra fjord iceberg meltwater sediment erosion
    bedrock valley summit ridge plateau climate warming drought rainfall river delta estuary lagoon marsh peat`;
  expect(await detectLanguage(terms)).toBe('en');
});

const OTHERS = {
  French:
    'Le glacier recule chaque été, et les habitants de la vallée craignent que la rivière ne manque bientôt d’eau pour les champs.',
  Spanish:
    'El glaciar retrocede cada verano, y los vecinos del valle temen que el río se quede sin agua para los campos.',
  Italian:
    'Il ghiacciaio si ritira ogni estate e gli abitanti della valle temono che il fiume resti senza acqua per i campi di grano.',
  Portuguese:
    'A geleira recua a cada verão, e os moradores do vale temem que o rio fique sem água para as plantações de milho.',
  Dutch:
    'De gletsjer wordt elke zomer kleiner, en de bewoners van het dal zijn bang dat er in de rivier te weinig water is voor de akkers.',
  Swedish:
    'Glaciären krymper varje sommar, och de som bor i dalen är rädda för att älven inte ska räcka till åkrarna.',
  Polish:
    'Lodowiec cofa się każdego lata, a mieszkańcy doliny boją się, że w rzece nie będzie wody na pola. To jest poważny problem.',
  Finnish: `Jäätikkö pienenee joka kesä, ja laakson asukkaat pelkäävät veden loppuvan pelloilta. Tutkijat mittaavat jään paksuutta
    keväisin sekä syksyisin. Viime vuonna lunta satoi tavallista vähemmän, joten sulaminen alkoi aikaisin ja jatkui pitkälle syksyyn.`,
  Indonesian: `Gletser itu menyusut setiap musim panas, dan penduduk lembah khawatir sungai akan kekurangan air untuk sawah mereka.
    Para peneliti mengukur ketebalan es dua kali setahun. Tahun lalu salju turun lebih sedikit daripada biasanya.`,
  Japanese: '氷河は毎年少しずつ小さくなっています。',
  Russian: 'Ледник отступает каждое лето.',
};

test.each(Object.entries(OTHERS))('%s gets a plain message', async (_, text) => {
  await expect(detectLanguage(text)).rejects.toThrow('cannot read. It reads English and German.');
});

test("the option wins, then the document's own language if it is supported", async () => {
  const read = async (document, lang) =>
    (await keyleaf.explain(document, { indexer: 'tfidf', lang }))[0].lang;
  expect(await read({ text: GERMAN })).toBe('de');
  expect(await read({ text: ENGLISH, lang: 'DE-at' })).toBe('de');
  expect(await read({ text: GERMAN, lang: 'fr' })).toBe('de');
  expect(await read({ text: OTHERS.French, lang: 'de' }, 'en')).toBe('en');
});
