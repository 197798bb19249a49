import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Gap, isNounOrName } from '../../src/text/analysis.ts';
import { respell } from '../../src/text/folding.ts';
import { keyleaf } from '../engine.ts';

const analyzer = await keyleaf.resources('en').analyzer();

/** Tokens, with `|` where a segment starts. */
function segments(text) {
  const { form, gap } = analyzer.analyze(text);
  return Array.from(
    form,
    (id, token) => (token > 0 && gap[token] > Gap.Space ? '| ' : '') + analyzer.forms[id].text,
  ).join(' ');
}

function nouns(text) {
  const { term, wordClass } = analyzer.analyze(text);
  return Array.from(
    term.filter((_, token) => isNounOrName(wordClass[token])),
    (id) => analyzer.terms[id].key,
  );
}

describe('tokens and segments', () => {
  test.each([
    ['COVID-19 and H5N1 in 2021.', 'COVID-19 and H5N1 in 2021'],
    ['From C to C++, then C# on .NET.', 'From C to C++ | then C# on .NET'],
    ['The bridge over the canal. Tolls rose.', 'The bridge over the canal | Tolls rose'],
    ['See https://example.org/a?b=1, Ann.Lee+x@example.org or www.example.org now', 'See | or | now'],
    ['arbi-\ntration', 'arbitration'],
    ['arbi-\r\n  tration', 'arbitration'],
    ['arbi\u00AD\ntration', 'arbitration'],
    ['a well-\nknown mill', 'a well-known mill'],
    ['pre-\nand post-war', 'pre | and post-war'],
    ['EU-\nRecht', 'EU-Recht'],
    ['Af\uFB01davit', 'Affidavit'],
    ['solar\u00A0panel', 'solar panel'],
    ['Miet\u00ADvertrag', 'Mietvertrag'],
    ["Parkinson’s disease isn't O'Neill's", "Parkinson 's disease isn't O'Neill 's"],
    ['Dr. Lee left the U.S. The mill shut.', 'Dr Lee left the U.S. | The mill shut'],
    ['AT&T sells TCP/IP and/or Node.js for 1,200.50', 'AT&T sells TCP/IP and | or Node.js for 1,200.50'],
    ['The mill shut.Tolls rose', 'The mill shut | Tolls rose'],
    ['Tides\nThe moon pulls', 'Tides | The moon pulls'],
    [
      'A line of prose that is wrapped just before the word\nLondon runs on',
      'A line of prose that is wrapped just before the word London runs on',
    ],
    ['flour\nbrown sugar\r\nmilk\neggs', 'flour | brown sugar | milk | eggs'],
    ['solar\npanel', 'solar panel'],
    ['solar\n\npanel', 'solar | panel'],
    ['🌊 North Sea', 'North Sea'],
    [`key ${'Zm9v'.repeat(40)} lock`, 'key | lock'],
  ])('%j', (text, expected) => expect(segments(text)).toBe(expected));

  test('tokens are in order, inside the text, and never start or end with a blank', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 6 }),
      fc.constantFrom(' ', '\n', '-', '-\n', '.', "'s", '@', '://', '++', '\u00AD', 'oak', 'EU'),
    );
    const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      const { length, start, end } = analyzer.analyze(text);
      for (let token = 0; token < length; token++) {
        expect(start[token]).toBeGreaterThanOrEqual(end[token - 1] ?? 0);
        expect(end[token]).toBeLessThanOrEqual(text.length);
        expect(text.slice(start[token], end[token])).toMatch(/^\S(?:.*\S)?$/s);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('a title is its own paragraph', () => {
    const { titleLength, bodyStart, gap } = analyzer.analyze('panels hum', 'Solar');
    expect([titleLength, bodyStart, gap[1]]).toEqual([1, 7, Gap.Paragraph]);
  });
});

describe('word classes and lemmas', () => {
  test.each([
    ['The power plant is by the bridge.', ['power', 'plant', 'bridge']],
    ['They plant trees and will bridge the gap.', ['tree', 'gap']],
    ['The children read analyses of mice and cookies.', ['child', 'analysis', 'mouse', 'cookie']],
    ['Mercury is far from Athens.', ['mercury', 'athens']],
    ['The EU funds AI. IT staff say it helps.', expect.arrayContaining(['eu', 'ai', 'IT', 'staff'])],
    ['The GPUs treat AIDS.', ['gpu', 'aids']],
    ['The zorblaxes are here.', [expect.stringMatching(/^zorblaxe?$/)]],
    ['PRICES OF OIL ARE HIGH', ['price', 'oil']],
  ])('%j', (text, expected) => expect(nouns(text)).toEqual(expected));

  test('a hyphen, a plural and a capital make no new phrase, but order does', () => {
    const key = (label) => analyzer.phraseKey(label).toNumber();
    expect(key('Real-time systems')).toBe(key('real time system'));
    expect(key('school library')).not.toBe(key('library school'));
  });

  test.each([
    ['Straßen', 'strasse', 'Straße'],
    ['Füße', 'fuss', 'Fuß'],
    ['Ärzte', 'arzt', 'Arzt'],
    ['iPhones', 'iphone', 'iPhone'],
  ])('the lemma of %s keeps its spelling', (written, key, expected) =>
    expect(respell(written, key)).toBe(expected),
  );
});
