import { type Analysis, WordClass } from '../../text/analysis.ts';
import { Shape } from '../../text/words.ts';
import { RELATEDNESS_FLOOR, type ResolvedAnchor } from '../../wikipedia/disambiguation.ts';
import type { AnchorUse } from '../../wikipedia/mentions.ts';
import { type Candidate, mergeMentions } from '../ranking/candidates.ts';
import { bestIndices } from '../selection.ts';
import type { Titles, WordCounts } from './titles.ts';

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
/** Each of these is reason enough to read a phrase as an article whose title says more. */
const SURE_RELATEDNESS = 0.4;
const SURE_LINK_CHANCE = 0.1;
const SURE_BLEND = 0.032;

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

const linkChance = ({ keyphraseness, senses }: ResolvedAnchor): number =>
  keyphraseness * senses[0].commonness;

/**
 * Those whose chosen sense the text bears out: `test` is no reason to say `Test cricket`.
 * A text that bears none out keeps its likeliest.
 */
export function credibleAnchors(
  anchors: ResolvedAnchor[],
  titles: Titles,
  words: WordCounts,
): ResolvedAnchor[] {
  const fitting = anchors.filter(({ senses }) => senses[0].caseFit >= LEAST_CASE_FIT);
  const credible = fitting.filter((anchor) => {
    const { article, relatedness } = anchor.senses[0];
    const chance = linkChance(anchor);
    const blend = Math.sqrt(chance) * (RELATEDNESS_FLOOR + relatedness);
    if (relatedness >= SURE_RELATEDNESS || chance >= SURE_LINK_CHANCE || blend >= SURE_BLEND) return true;
    const { name, qualifier } = titles.of(article);
    return words.coverage(name) === 1 && words.coverage(qualifier) > 0;
  });
  return credible.length > 0
    ? credible
    : bestIndices(fitting.map(linkChance), 1).map((index) => fitting[index]);
}

export function conflate(anchors: ResolvedAnchor[]): Map<number, ArticleCandidate> {
  const candidates = new Map<number, ArticleCandidate>();
  for (const anchor of anchors) {
    const [{ article }] = anchor.senses;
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
