import { WordClass } from './analysis.ts';
import { type Lexicon, shareAt } from './lexicon.ts';

const SHORTEST_PART = 3;
/** Parts this short are often there by chance, so they must be common words. */
const COMMON_SHARE = 1 / 400;

/**
 * The nouns that a lemma is made of, as lemmas: `flüchtlingspolitik` gives `flüchtling` and `politik`.
 * After Koehn and Knight: the best cut has the most frequent parts, and they must be more frequent than the whole.
 */
export function compoundParts(key: string, lexicon: Lexicon, joints: readonly string[]): string[] {
  const withOwnParts = (parts: string[]): string[] => [
    ...new Set(parts.flatMap((part) => [part, ...compoundParts(part, lexicon, joints)])),
  ];
  if (key.includes('-'))
    return withOwnParts(
      key
        .split('-')
        .filter((part) => part.length > 1)
        .map((part) => nounOf(part, lexicon)?.lemma ?? part),
    );

  let best: string[] = [];
  let bestScore = lexicon.documentCount(key) ** 2;
  for (let cut = SHORTEST_PART; cut <= key.length - SHORTEST_PART; cut++) {
    const head = nounOf(key.slice(cut), lexicon);
    if (!head) continue;
    const start = key.slice(0, cut);
    const spellings = withoutJoints(start, joints);
    // `Schul-` stands for `Schule`.
    for (const spelling of [...spellings, `${start}e`]) {
      const modifier = nounOf(spelling, lexicon);
      const score = modifier ? modifier.count * head.count : 0;
      if (!modifier || score <= bestScore) continue;
      best = [modifier.lemma, head.lemma];
      bestScore = score;
    }
    // A long start that is no listed noun may be a compound itself.
    if (bestScore === 0 && best.length === 0 && cut > 6 && key.length - cut > 4)
      best = [spellings.at(-1) ?? start, head.lemma];
  }
  return withOwnParts(best);
}

/** What the start of a compound may be on its own: `flüchtlings` or `flüchtling`. */
export function withoutJoints(start: string, joints: readonly string[]): string[] {
  return joints
    .filter((joint) => start.endsWith(joint))
    .map((joint) => start.slice(0, start.length - joint.length));
}

function nounOf(word: string, lexicon: Lexicon): { lemma: string; count: number } | undefined {
  const row = word.length < SHORTEST_PART ? -1 : lexicon.find(word);
  const { capitalShares, classShares, baseRules } = lexicon.tables;
  if (row < 0 || capitalShares[row] < 3) return undefined;
  if (word.length < 5 && shareAt(classShares[row], WordClass.Noun) === 0) return undefined;
  const lemma = lexicon.applyRule(word, baseRules[row]);
  const count = lexicon.documentCount(lemma);
  return count > (word.length === SHORTEST_PART ? COMMON_SHARE * lexicon.documents : 1)
    ? { lemma, count }
    : undefined;
}
