import { type Analysis, Gap, isNounOrName, WordClass } from '../../text/analysis.ts';
import { KeyTable } from '../../text/hashing.ts';
import { PhraseKey } from '../../text/phrase-key.ts';
import { Shape } from '../../text/words.ts';
import type { AnchorTable } from '../../wikipedia/anchors.ts';
import type { Candidate } from '../ranking/candidates.ts';
import { Role, rolesOf } from './roles.ts';

export interface Phrase extends Candidate {
  /** The halves of its `PhraseKey`. */
  high: number;
  low: number;
  /** The first and end token of its cleanest occurrence, and how clean that is. */
  first: number;
  end: number;
  cleanliness: number;
  /** Occurrences that nothing extends to the left, to the right, and either way. */
  leftFree: number;
  rightFree: number;
  whole: number;
  /** Occurrences that end in a noun, and in a name. */
  nominal: number;
  named: number;
  /** The phrases that add words to one side of it. */
  extensions: Phrase[] | undefined;
  /** Occurrences that came from its acronym or its short name. */
  aliases: number;
  /** The phrase that this one is an acronym or a short name of. */
  mergedInto: Phrase | undefined;
}

export interface Phrases {
  /** In order of first use, which is their order in `keys`. */
  all: Phrase[];
  keys: KeyTable;
}

const LONGEST_PHRASE = 5;
const TITLE_KEYPHRASENESS = 0.1;

/** Every run of words that could be a noun phrase. Runs with the same lemmas are one phrase. */
export function extractPhrases(analysis: Analysis, anchors: AnchorTable): Phrases {
  const { length, form, gap, wordClass } = analysis;
  const { forms } = analysis.analyzer;
  const roles = rolesOf(analysis);
  const keys = new KeyTable(Math.min(length, 20_000));
  const all: Phrase[] = [];
  const key = new PhraseKey();
  // By last token: the phrase that ends there and started most recently.
  const endingAt: (Phrase | undefined)[] = new Array(length);
  // The last words of a title are no phrase of their own.
  let titleEnd = 0;
  for (let first = 0; first < length; first++) {
    const opening = forms[form[first]];
    const isNumbered = first + 1 < length && wordClass[first + 1] === WordClass.Number;
    const mayBeTitle = (opening.shape !== Shape.Lower || isNumbered) && !opening.base.stop;
    if (!(roles[first] & Role.First) && !mayBeTitle) continue;
    const isLeftFree =
      gap[first] !== Gap.Space ||
      !(roles[first - 1] & Role.Firm) ||
      (roles[first] & Role.Apart) !== 0 ||
      startsName(analysis, first);
    let shorter: Phrase | undefined;
    let connectors = 0;
    // Words that make no noun phrase may still make a title: `Pirates of the Caribbean`, `type 2 diabetes`.
    let needsAnchor = !(roles[first] & Role.First);
    key.clear();
    for (let last = first; last < length && last - first < LONGEST_PHRASE; last++) {
      const role = roles[last];
      const { base, shape } = forms[form[last]];
      if (last > first) {
        if (gap[last] !== Gap.Space) break;
        needsAnchor ||=
          !(role & Role.Inner) ||
          (role & Role.Apart) !== 0 ||
          (base.stop && (++connectors > 1 || !isNounOrName(wordClass[last - 1])));
        needsAnchor ||= form[last] === form[last - 1];
        if (needsAnchor && (!mayBeTitle || (shape === Shape.Lower && !base.stop && !isNumbered))) break;
      }
      key.append(base.phraseKey);
      if (needsAnchor) {
        const endsTitle = last > first && !base.stop && shape !== Shape.Number;
        if (!endsTitle || anchors.keyphraseness(anchors.find(key)) < TITLE_KEYPHRASENESS) continue;
        titleEnd = Math.max(titleEnd, last + 1);
      } else if (last < titleEnd || !(role & (last === first ? Role.Alone : Role.Last))) continue;

      const id = keys.add(key.high, key.low);
      if (id === all.length) all.push(newPhrase(key));
      const phrase = all[id];
      const { mentions } = phrase;
      // `oak oak` must not be found twice in `oak oak oak`.
      if (mentions.length > 0 && mentions[mentions.length - 1] > first) continue;
      const isRightFree =
        last + 1 === length ||
        gap[last + 1] !== Gap.Space ||
        !isNounOrName(wordClass[last + 1]) ||
        !roles[last + 1] ||
        (roles[last + 1] & Role.Apart) !== 0;
      const isNominal = isNounOrName(wordClass[last]);
      mentions.push(first, last + 1);
      if (isLeftFree) phrase.leftFree++;
      if (isRightFree) phrase.rightFree++;
      if (isLeftFree && isRightFree) phrase.whole++;
      if (isNominal) phrase.nominal++;
      if (wordClass[last] === WordClass.Name) phrase.named++;
      const cleanliness = 2 * Number(isRightFree) + Number(isLeftFree) + Number(isNominal);
      if (cleanliness > phrase.cleanliness) {
        phrase.cleanliness = cleanliness;
        phrase.first = first;
        phrase.end = last + 1;
      }
      extend(shorter, phrase);
      extend(phrase, endingAt[last]);
      shorter = phrase;
      endingAt[last] = phrase;
    }
  }
  return { all, keys };
}

/** `Ben Lee` stands on its own in `pop star Ben Lee`. */
export function startsName({ analyzer, form, wordClass }: Analysis, token: number): boolean {
  if (wordClass[token] !== WordClass.Name || wordClass[token - 1] !== WordClass.Noun) return false;
  return analyzer.language.capitalisesNouns || analyzer.forms[form[token - 1]].shape === Shape.Lower;
}

function newPhrase({ high, low }: PhraseKey): Phrase {
  return {
    high,
    low,
    mentions: [],
    first: 0,
    end: 0,
    cleanliness: -1,
    leftFree: 0,
    rightFree: 0,
    whole: 0,
    nominal: 0,
    named: 0,
    extensions: undefined,
    aliases: 0,
    mergedInto: undefined,
  };
}

/** An extension that occurs once says nothing, so it is noted at its second occurrence, and only then. */
function extend(inner: Phrase | undefined, outer: Phrase | undefined): void {
  if (!inner || outer?.mentions.length !== 4) return;
  inner.extensions ??= [];
  inner.extensions.push(outer);
}

/** The share of a phrase's occurrences that lie inside one and the same repeated, longer phrase. */
export function extendedShare({ extensions, mentions, aliases }: Phrase): number {
  let most = 0;
  if (extensions)
    for (const outer of extensions) most = Math.max(most, outer.mentions.length / 2 - outer.aliases);
  return Math.min(1, most / (mentions.length / 2 - aliases));
}
