import type { Articles } from './articles.ts';
import type { AnchorUse } from './mentions.ts';
import { LARGEST_CONTEXT, RelatednessMeter } from './relatedness.ts';

export interface Sense {
  article: number;
  commonness: number;
  /** How well the text's capitals suit it: `apple` is rarely the company. */
  caseFit: number;
  /** The weighted mean, and the greatest, over the context. */
  relatedness: number;
  closestRelatedness: number;
  /** To the context's weightiest other article. */
  leadRelatedness: number;
  /** How often articles that link to the context link to it too. High for the field that a text belongs to. */
  coLinkShare: number;
  /** Its share of the score of the anchor's senses. */
  confidence: number;
}

export interface ResolvedAnchor extends AnchorUse {
  /** The chosen one first. */
  senses: Sense[];
}

/** Added to relatedness, so that with no context, or none that bears on it, the commonest sense wins. */
export const RELATEDNESS_FLOOR = 0.04;
const RELATEDNESS_POWER = 3;
/** Senses this far behind the likeliest cannot catch up, and are not measured. */
const LEAST_RELATIVE_PRIOR = 0.02;
/** Nor are runners-up to which the phrase is linked less often than this. */
const LEAST_LINK_CHANCE = 0.001;
/** Against the weightiest. Lighter anchors would cost time and hardly move a mean. */
const LEAST_CONTEXT_WEIGHT = 0.08;
const SMALLEST_CONTEXT = 8;
const NAME_IN_LOWER_CASE = 0.02;

/** Picks each anchor's article by commonness and by relatedness to the text's clearest anchors. */
export class Disambiguator {
  readonly #articles: Articles;
  readonly #meter: RelatednessMeter;

  constructor(articles: Articles) {
    this.#articles = articles;
    this.#meter = new RelatednessMeter(articles);
  }

  /** `capitalsCount` is false for a text whose writer uses none, or a language whose nouns all have one. */
  resolve(uses: AnchorUse[], capitalsCount: boolean): ResolvedAnchor[] {
    const anchors = uses.map((use) => Object.assign(use, { senses: this.#sensesOf(use, capitalsCount) }));
    const context = chooseContext(anchors);
    this.#meter.setContext(context.map(({ article }) => article));
    const { values, coLinkShares } = this.#meter;
    for (const anchor of anchors) {
      let total = 0;
      for (const sense of anchor.senses) {
        this.#meter.measure(sense.article);
        let sum = 0;
        let coLinks = 0;
        let weights = 0;
        for (let place = 0; place < context.length; place++) {
          const { source, article, weight } = context[place];
          // Neither the phrase nor the article may vouch for itself, unless another phrase names it.
          if (source === anchor) continue;
          if (weights === 0) sense.leadRelatedness = values[place];
          if (article !== sense.article) {
            sense.closestRelatedness = Math.max(sense.closestRelatedness, values[place]);
            coLinks += weight * coLinkShares[place];
          }
          sum += weight * values[place];
          weights += weight;
        }
        sense.relatedness = weights > 0 ? sum / weights : 0;
        sense.coLinkShare = weights > 0 ? coLinks / weights : 0;
        sense.confidence = prior(sense) * (RELATEDNESS_FLOOR + sense.relatedness) ** RELATEDNESS_POWER;
        total += sense.confidence;
      }
      for (const sense of anchor.senses) sense.confidence /= total;
      if (anchor.senses.length > 1)
        anchor.senses.sort((first, second) => second.confidence - first.confidence);
    }
    return anchors;
  }

  #sensesOf({ anchor, keyphraseness, lowerCase, capitalised }: AnchorUse, capitalsCount: boolean): Sense[] {
    const articles = this.#articles;
    const senses: Sense[] = [];
    for (let sense = articles.firstSense(anchor); sense < articles.firstSense(anchor + 1); sense++) {
      const article = articles.articleOf(sense);
      const thingShare = articles.lowerCaseShare(article);
      let caseFit = 1;
      if (capitalsCount && lowerCase > capitalised && thingShare === 0) {
        // A few links with capitals say little: they may all have started a line.
        caseFit = Math.max(NAME_IN_LOWER_CASE, 0.5 ** articles.inLinkCount(article));
      } else if (capitalsCount && capitalised > 0 && lowerCase === 0) caseFit = 1 - 0.7 * thingShare;
      const commonness = articles.commonness(sense);
      senses.push({
        article,
        commonness,
        caseFit,
        relatedness: 0,
        closestRelatedness: 0,
        leadRelatedness: 0,
        coLinkShare: 0,
        confidence: 0,
      });
    }
    if (senses.length === 1) return senses;
    senses.sort((first, second) => prior(second) - prior(first));
    const best = prior(senses[0]);
    const least = Math.min(best, Math.max(LEAST_RELATIVE_PRIOR * best, LEAST_LINK_CHANCE / keyphraseness));
    return senses.filter((sense) => prior(sense) >= least);
  }
}

function prior({ commonness, caseFit }: Sense): number {
  return commonness * caseFit;
}

/** The likeliest senses of the anchors that are most often links, least ambiguous and most used, by merit. */
function chooseContext(
  anchors: ResolvedAnchor[],
): { source: ResolvedAnchor; article: number; weight: number }[] {
  return anchors
    .map((source) => {
      const freeUses = source.mentions.length / 2 - 0.8 * source.nested;
      const weight = Math.sqrt(source.keyphraseness * freeUses) * prior(source.senses[0]);
      return { source, article: source.senses[0].article, weight };
    })
    .sort((first, second) => second.weight - first.weight)
    .filter(
      ({ weight }, place, all) =>
        place < LARGEST_CONTEXT &&
        (place < SMALLEST_CONTEXT || weight >= LEAST_CONTEXT_WEIGHT * all[0].weight),
    );
}
