import { type Analysis, Gap } from '../text/analysis.ts';
import { PhraseKey } from '../text/phrase-key.ts';
import { Shape } from '../text/words.ts';
import { type LabelIndex, PUNCTUATION, pairKey, type Wording, type WordingTable } from './label-index.ts';

/** How far apart, in tokens, the two words of a label may stand and still hint at it. */
const NEARBY = 4;

/**
 * - `exact`: the label's lemmas in order, and not inside a longer match.
 * - `nested`: the same, inside a longer match.
 * - `variant`: the same stems, or `pollution of rivers` for `River pollution`.
 * - `compound`: a part of a longer word, as `Flüchtlinge` is of `Flüchtlingspolitik`.
 * - `scattered`: the label's two words near each other in one sentence, in either order.
 */
export type MatchKind = 'exact' | 'nested' | 'variant' | 'compound' | 'scattered';

export interface LabelMatch {
  wording: Wording;
  kind: MatchKind;
  /** First token and end token of each place, in pairs, in the text's order. */
  mentions: number[];
  /** How many wordings claim these places. */
  rivals: number;
}

/** Places by the number of the list of wordings that they match. */
type Places = Map<number, number[]>;

/** Every label that the text has, with no choice made among concepts that share one. */
export function matchLabels(analysis: Analysis, index: LabelIndex): LabelMatch[] {
  const { length, form, gap } = analysis;
  const { forms } = analysis.analyzer;
  const { byLemmas, byStems, byPair } = index;
  const stemAt = Array.from(form, (id) => index.stemOf(forms[id].base));
  const [exact, nested, variant, scattered]: Places[] = [new Map(), new Map(), new Map(), new Map()];
  const compound: Places = new Map();
  const lemmas = new PhraseKey();
  const stems = new PhraseKey();
  let reached = 0;
  for (let first = 0; first < length; first++) {
    lemmas.clear();
    stems.clear();
    let longest = -1;
    let longestEnd = 0;
    for (let last = first; last < length; last++) {
      if (last > first && gap[last] !== Gap.Space) {
        if (gap[last] === Gap.Paragraph) break;
        lemmas.append(PUNCTUATION);
        stems.append(PUNCTUATION);
      }
      const { base, shape } = forms[form[last]];
      stems.append(stemAt[last]);
      const stemRow = byStems.find(stems);
      if (stemRow < 0) break;
      lemmas.append(base.phraseKey);
      const row = byLemmas.find(lemmas);
      if (row >= 0 && (shape !== Shape.Lower || byLemmas.lists[row]?.some(allowsLowerCase))) {
        if (longest >= 0) note(nested, longest, first, longestEnd);
        longest = row;
        longestEnd = last + 1;
      } else if (byStems.lists[stemRow] && last >= reached) note(variant, stemRow, first, last + 1);
    }
    if (longest >= 0) note(longestEnd > reached ? exact : nested, longest, first, longestEnd);
    reached = Math.max(reached, longestEnd);

    if (forms[form[first]].base.stop) continue;
    for (const { phraseKey } of analysis.analyzer.partsAt(analysis, first)) {
      const row = byLemmas.find(phraseKey);
      if (row >= 0) note(longest >= 0 ? nested : compound, row, first, first + 1);
    }
    for (let last = first + 1; last < length && last <= first + NEARBY && gap[last] < Gap.Sentence; last++) {
      const row = last < reached ? -1 : byPair.find(pairKey(stemAt[first], stemAt[last]));
      if (row >= 0) note(scattered, row, first, last + 1);
    }
  }

  const matchesIn = (places: Places, table: WordingTable, kind: MatchKind): LabelMatch[] =>
    [...places].flatMap(([row, all]) => {
      const wordings = table.lists[row] ?? [];
      return wordings.flatMap((wording) => {
        const mentions = wording.endsInCapitals ? inCapitals(analysis, all) : all;
        return mentions.length > 0 ? { wording, kind, mentions, rivals: wordings.length } : [];
      });
    });
  return [
    ...matchesIn(exact, byLemmas, 'exact'),
    ...matchesIn(nested, byLemmas, 'nested'),
    ...matchesIn(variant, byStems, 'variant'),
    ...matchesIn(compound, byLemmas, 'compound'),
    ...matchesIn(scattered, byPair, 'scattered'),
  ];
}

const allowsLowerCase = ({ endsInCapitals }: Wording): boolean => !endsInCapitals;

function note(places: Places, row: number, first: number, end: number): void {
  const mentions = places.get(row);
  if (!mentions) places.set(row, [first, end]);
  else if (first >= mentions[mentions.length - 1]) mentions.push(first, end);
}

function inCapitals({ analyzer, form }: Analysis, mentions: number[]): number[] {
  return mentions.filter((_, at) => {
    const { text } = analyzer.forms[form[mentions[at | 1] - 1]];
    // `EU-Recht` has `EU`.
    return !/\p{Ll}/u.test(text.replace(/s$/, '')) || /^\p{Lu}{2,}-/u.test(text);
  });
}
