import { type Analysis, WordClass } from '../../text/analysis.ts';
import { Shape } from '../../text/words.ts';
import type { ResolvedAnchor } from '../../wikipedia/disambiguation.ts';
import type { AnchorUse } from '../../wikipedia/mentions.ts';
import { type Candidate, mergeMentions } from '../ranking/candidates.ts';
import { bestIndices } from '../selection.ts';

/** An article, with all the phrases of the text that lead to it. */
export interface ArticleCandidate extends Candidate {
  article: number;
  /** The weightiest first. */
  anchors: ResolvedAnchor[];
  totalKeyphraseness: number;
}

/** A long text has thousands of anchors, and its topics are among the weightiest. */
const MOST_ANCHORS = 400;
const LEAST_CASE_FIT = 0.1;

const weightOf = ({ keyphraseness, mentions }: AnchorUse): number => (keyphraseness * mentions.length) / 2;

/** Drops what cannot be a topic, before the costly step of disambiguation. */
export function promisingAnchors(analysis: Analysis, uses: AnchorUse[]): AnchorUse[] {
  const plausible = uses.filter(({ mentions, nested, nominal, lowerCase }) => {
    const isPartOfName =
      nested === mentions.length / 2 && lowerCase === 0 && analysis.wordClass[mentions[0]] === WordClass.Name;
    const lastClass = analysis.wordClass[mentions[1] - 1];
    const isNeverNoun = nominal === 0 && mentions[1] - mentions[0] === 1 && lastClass !== WordClass.Adjective;
    return !isPartOfName && !isNeverNoun;
  });
  if (plausible.length <= MOST_ANCHORS) return plausible;
  const promise = plausible.map(
    (use) => (weightOf(use) * Math.sqrt(use.mentions.length)) / Math.log(use.mentions[0] + 10) ** 2,
  );
  return bestIndices(promise, MOST_ANCHORS)
    .sort((first, second) => first - second)
    .map((index) => plausible[index]);
}

export function capitalsCount({ analyzer, form }: Analysis): boolean {
  return form.some((id) => analyzer.forms[id].shape === Shape.Capitalised);
}

export function conflate(anchors: ResolvedAnchor[]): Map<number, ArticleCandidate> {
  const candidates = new Map<number, ArticleCandidate>();
  for (const anchor of anchors) {
    const [{ article, caseFit }] = anchor.senses;
    if (caseFit < LEAST_CASE_FIT) continue;
    const candidate = candidates.get(article);
    if (!candidate) {
      candidates.set(article, {
        article,
        anchors: [anchor],
        mentions: anchor.mentions,
        totalKeyphraseness: weightOf(anchor),
      });
      continue;
    }
    candidate.mentions = mergeMentions(candidate.mentions, anchor.mentions);
    candidate.totalKeyphraseness += weightOf(anchor);
    if (weightOf(anchor) > weightOf(candidate.anchors[0])) candidate.anchors.unshift(anchor);
    else candidate.anchors.push(anchor);
  }
  return candidates;
}
