import { expect, test } from 'vitest';
import { Namespaces } from '../../src/corpus/wikitext/namespaces.ts';
import { toProse } from '../../src/corpus/wikitext/prose.ts';

const convert = (wikitext) => toProse(wikitext, new Namespaces());

test.each([
  ["'''Honey''' is made by [[bee]]s.", 'Honey is made by [[bee|bees]].'],
  ["[[Raised_bog#Plants|''bog'']]s and [[#Uses|uses]]", '[[Raised bog|bogs]] and uses'],
  ['[[Mühle]]n, [[Moor: A History]]', '[[Mühle|Mühlen]], [[Moor: A History]]'],
  ['[[Salt &amp; Peat]] 5&nbsp;km', '[[Salt & Peat]] 5 km'],
  ['Peat ({{IPA|{{lang|x}}}}; turf) burns ({{a}}).', 'Peat (turf) burns.'],
  ['Peat<ref name="a"/> burns<REF>See [[Fire]]</ref><!-- [[no]] -->.', 'Peat burns.'],
  ['[[File:A.jpg|thumb|A [[bog]] [http://example.org here]]]Peat[[Bild:B.PNG|mini|Torf]]', 'Peat'],
  ['Before\n{| class="x"\n|\n{|\n| [[inner]]\n|}\ncell text\n|}\nAfter', 'Before\n\nAfter'],
  ['{{table start}}\n|-\n| cell\n|}\nAfter', 'After'],
  ['A [[wikt:mire|mire]], a [[:fr:Tourbe|word]].[[de:Torf]]', 'A mire, a word.'],
  ['See [https://example.org the survey] https://example.org/a', 'See the survey'],
  ['Write <nowiki>[[this]]</nowiki> <math>{{x}</math>so', 'Write this so'],
  ['An {{open brace and [[peat]]<ref> stay', 'An open brace and [[peat]] stay'],
  ['One\nline\n* first\n* second', 'One line\n\nfirst\n\nsecond'],
  [
    '==Uses==\n===Fuel===\nIt burns.\n==Links==\n* [http://example.org Site]',
    '== Uses ==\n\n== Fuel ==\n\nIt burns.',
  ],
])('%j', (wikitext, prose) => {
  expect(convert(wikitext).text).toBe(prose);
});

test('categories are collected once, without sort keys; a link to a category is not one', () => {
  expect(convert('[[:Category:Fens|fens]]\n[[category: Raised_bogs|Peat]][[Category:Raised bogs]]')).toEqual({
    text: 'fens',
    categories: ['Raised bogs'],
  });
});

test.each(['{{', '[[', '<ref>', '<ref ', '[http://a ', '{|\n', '==\n', '( ', '[[a|', ' ', '=', '<!--'])(
  'a page full of %j ends, and keeps the prose before it',
  (markup) => {
    expect(convert(`Peat burns.\n\n${markup.repeat(200_000)}`).text).toMatch(/^Peat burns\./);
  },
);
