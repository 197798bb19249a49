import { type Articles, LONGEST_SKETCH } from './articles.ts';

/** One bit of a mask for each. */
export const LARGEST_CONTEXT = 32;
/** Imagined in-links that are not shared, so that one link of one does not make a share of 1. */
const CO_LINK_CAUTION = 3;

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
  /** After `measure`: of the articles that link to each context article, the share that link to this one too. */
  readonly coLinkShares = new Float64Array(LARGEST_CONTEXT);
  readonly #articles: Articles;
  readonly #logArticles: number;
  /** For each linking article, the context articles that it links to. */
  readonly #masks: Int32Array;
  readonly #inLinks = new Int32Array(LONGEST_SKETCH);
  readonly #shared = new Int32Array(LARGEST_CONTEXT);
  readonly #sizes = new Float64Array(LARGEST_CONTEXT);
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
      const size = this.#articles.inLinkCount(article);
      this.#sizes[place] = size;
      this.#logSizes[place] = Math.log(size);
      this.#keptShares[place] = count / size;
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
      this.coLinkShares[place] = 0;
      if (shared[place] > 0) {
        // Where a sketch is cut short, the overlap seen is only that share of the whole.
        const overlap = shared[place] / Math.min(count / size, this.#keptShares[place]);
        value = relatedness(logSize, this.#logSizes[place], overlap, this.#logArticles);
        this.coLinkShares[place] = Math.min(1, overlap / (this.#sizes[place] + CO_LINK_CAUTION));
      }
      this.values[place] = this.#context[place] === article ? 1 : value;
      shared[place] = 0;
    }
  }
}
