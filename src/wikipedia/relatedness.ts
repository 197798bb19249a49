import { type Articles, LONGEST_SKETCH } from './articles.ts';

/** One bit of a mask for each. */
export const LARGEST_CONTEXT = 32;

/** Milne and Witten's measure: 1 − (ln max(|X|,|Y|) − ln |X∩Y|) ÷ (ln W − ln min(|X|,|Y|)), kept within 0 and 1. */
export function relatedness(
  logFirst: number,
  logSecond: number,
  shared: number,
  logArticles: number,
): number {
  const logSmaller = Math.min(logFirst, logSecond);
  const distance =
    (Math.max(logFirst, logSecond) - Math.min(Math.log(shared), logSmaller)) / (logArticles - logSmaller);
  return distance < 1 ? 1 - distance : 0;
}

/** Compares articles with a few context articles at once, in time that grows only with their own in-links. */
export class RelatednessMeter {
  /** After `measure`: the relatedness to each context article. */
  readonly values = new Float64Array(LARGEST_CONTEXT);
  readonly #articles: Articles;
  readonly #logArticles: number;
  /** For each linking article, the context articles that it links to. */
  readonly #masks: Int32Array;
  readonly #inLinks = new Int32Array(LONGEST_SKETCH);
  readonly #shared = new Int32Array(LARGEST_CONTEXT);
  readonly #logSizes = new Float64Array(LARGEST_CONTEXT);
  readonly #keptShares = new Float64Array(LARGEST_CONTEXT);
  #context: number[] = [];

  constructor(articles: Articles) {
    this.#articles = articles;
    this.#masks = new Int32Array(articles.info.linkedDocuments);
    this.#logArticles = Math.log(articles.info.linkedDocuments + 1);
  }

  setContext(context: number[]): void {
    for (const article of this.#context) {
      const count = this.#articles.readInLinks(article, this.#inLinks);
      for (let index = 0; index < count; index++) this.#masks[this.#inLinks[index]] = 0;
    }
    this.#context = context;
    context.forEach((article, place) => {
      const count = this.#articles.readInLinks(article, this.#inLinks);
      for (let index = 0; index < count; index++) this.#masks[this.#inLinks[index]] |= 1 << place;
      this.#logSizes[place] = Math.log(this.#articles.inLinkCount(article));
      this.#keptShares[place] = count / this.#articles.inLinkCount(article);
    });
  }

  measure(article: number): void {
    const masks = this.#masks;
    const inLinks = this.#inLinks;
    const shared = this.#shared;
    const count = this.#articles.readInLinks(article, inLinks);
    for (let index = 0; index < count; index++) {
      for (let mask = masks[inLinks[index]]; mask !== 0; mask &= mask - 1)
        shared[31 - Math.clz32(mask & -mask)]++;
    }
    const size = this.#articles.inLinkCount(article);
    const logSize = Math.log(size);
    for (let place = 0; place < this.#context.length; place++) {
      let value = 0;
      if (shared[place] > 0) {
        // Where a sketch is cut short, the overlap seen is only that share of the whole.
        const overlap = shared[place] / Math.min(count / size, this.#keptShares[place]);
        value = relatedness(logSize, this.#logSizes[place], overlap, this.#logArticles);
      }
      this.values[place] = this.#context[place] === article ? 1 : value;
      shared[place] = 0;
    }
  }
}
