import { type Analysis, Gap, isNounOrName, WordClass } from '../text/analysis.ts';
import { forEachNgram } from '../text/ngrams.ts';
import type { PhraseKey } from '../text/phrase-key.ts';
import { Shape } from '../text/words.ts';
import { type AnchorTable, LONGEST_ANCHOR } from './anchors.ts';
import type { Articles } from './articles.ts';

/** The uses of one anchor in a text. */
export interface AnchorUse {
  anchor: number;
  keyphraseness: number;
  /** First token and end token of each, in pairs. */
  mentions: number[];
  /** How many of them lie inside a longer anchor, end in a noun, start in lower case, have a capital mid-sentence. */
  nested: number;
  nominal: number;
  lowerCase: number;
  capitalised: number;
  /** How many stand before a noun, as in `security deposit`, and how many have more of a name beside them. */
  modifying: number;
  inName: number;
}

const LEAST_KEYPHRASENESS = 0.005;

/** Every phrase of the text that Wikipedia uses as a link, in order of first use. */
export function findAnchors(analysis: Analysis, anchors: AnchorTable, articles: Articles): AnchorUse[] {
  const found: number[] = [];
  const note = (key: PhraseKey, first: number, end: number): boolean => {
    const anchor = anchors.find(key);
    const isAnchor = anchors.keyphraseness(anchor) >= LEAST_KEYPHRASENESS && articles.confirms(anchor, key);
    if (isAnchor) found.push(anchor, first, end);
    return isAnchor;
  };
  forEachNgram(analysis, LONGEST_ANCHOR, (first, end, key) => {
    if (note(key, first, end) || end - first > 1) return;
    // A compound that has no article stands for the first of its parts that has one.
    analysis.analyzer.partsAt(analysis, first).some(({ phraseKey }) => note(phraseKey, first, end));
  });

  const { form, gap, wordClass, analyzer } = analysis;
  const uses = new Map<number, AnchorUse>();
  let reached = 0;
  for (let at = 0; at < found.length; at += 3) {
    const anchor = found[at];
    const first = found[at + 1];
    const end = found[at + 2];
    const isNested = end <= reached || found[at + 4] === first;
    reached = Math.max(reached, end);
    const { shape, key } = analyzer.forms[form[first]];
    if (end - first === 1 && key.length === 1 && shape === Shape.Lower) continue;
    let use = uses.get(anchor);
    if (!use) {
      const keyphraseness = anchors.keyphraseness(anchor);
      use = {
        anchor,
        keyphraseness,
        mentions: [],
        nested: 0,
        nominal: 0,
        lowerCase: 0,
        capitalised: 0,
        modifying: 0,
        inName: 0,
      };
      uses.set(anchor, use);
    }
    use.mentions.push(first, end);
    if (isNested) use.nested++;
    if (isNounOrName(wordClass[end - 1]) || wordClass[end - 1] === WordClass.Number) use.nominal++;
    const classBefore = gap[first] === Gap.Space ? wordClass[first - 1] : WordClass.Function;
    const classAfter = gap[end] === Gap.Space ? wordClass[end] : WordClass.Function;
    if (classAfter === WordClass.Noun) use.modifying++;
    if (shape !== Shape.Lower && (classBefore === WordClass.Name || classAfter === WordClass.Name))
      use.inName++;
    if (shape === Shape.Lower) use.lowerCase++;
    else if (gap[first] < Gap.Sentence || shape !== Shape.Capitalised) use.capitalised++;
  }
  return [...uses.values()];
}
