import { SHARE_LEVELS } from '../text/lexicon.ts';
import type { PhraseKey } from '../text/phrase-key.ts';
import { offsetsOf, StringTable } from '../text/string-table.ts';
import { checkOf, decodeShare } from './anchors.ts';
import type { PackInfo, PackPart } from './pack-format.ts';

export interface ArticleTables {
  /** A row per anchor. */
  anchorChecks: Uint16Array;
  senseCounts: Uint8Array;
  /** A row per sense, the commonest of each anchor first. The article's number is split, which compresses better. */
  senseArticlesLow: Uint16Array;
  senseArticlesHigh: Uint8Array;
  senseCommonness: Uint8Array;
  /** A row per article. */
  titleText: Uint8Array;
  titleLengths: Uint8Array;
  inLinkCounts: Uint32Array;
  /** The share of its links that start in lower case: high for things, 0 for names. */
  lowerCaseShares: Uint8Array;
  /** Steps from the root of the category tree; 0 where unknown. */
  categoryDepths: Uint8Array;
  sketchLengths: Uint16Array;
  /** Each article's lowest-numbered in-links, as variable-length gaps. Numbers are dealt at random. */
  sketches: Uint8Array;
}

export const LONGEST_SKETCH = 512;

/** The articles that anchors lead to, and what is known of each. */
export class Articles {
  readonly info: PackInfo;
  readonly #tables: ArticleTables;
  readonly #titles: StringTable;
  readonly #senseStarts: Uint32Array;
  readonly #sketchStarts: Uint32Array;
  readonly #greatestDepth: number;

  constructor({ info, tables }: PackPart<'articles'>) {
    this.info = info;
    this.#tables = tables;
    this.#titles = new StringTable({ text: tables.titleText, lengths: tables.titleLengths });
    this.#senseStarts = offsetsOf(tables.senseCounts);
    this.#sketchStarts = offsetsOf(tables.sketchLengths);
    this.#greatestDepth = tables.categoryDepths.reduce((deepest, depth) => Math.max(deepest, depth), 1);
  }

  confirms(anchor: number, key: PhraseKey): boolean {
    return this.#tables.anchorChecks[anchor] === checkOf(key.low);
  }

  /** An anchor's senses run from its first up to the next anchor's first. */
  firstSense(anchor: number): number {
    return this.#senseStarts[anchor];
  }

  articleOf(sense: number): number {
    return (this.#tables.senseArticlesHigh[sense] << 16) | this.#tables.senseArticlesLow[sense];
  }

  commonness(sense: number): number {
    return decodeShare(this.#tables.senseCommonness[sense]);
  }

  title(article: number): string {
    return this.#titles.at(article);
  }

  /** The article with exactly this title, or -1. */
  find(title: string): number {
    return this.#titles.find(title);
  }

  uri(article: number): string {
    const path = encodeURIComponent(this.title(article).replaceAll(' ', '_')).replace(
      /%(?:2C|2F|3A)/g,
      decodeURIComponent,
    );
    return `https://${this.info.lang}.wikipedia.org/wiki/${path}`;
  }

  inLinkCount(article: number): number {
    return this.#tables.inLinkCounts[article];
  }

  lowerCaseShare(article: number): number {
    return this.#tables.lowerCaseShares[article] / SHARE_LEVELS;
  }

  /** 1 at the root of the category tree, 0 at its deepest, -1 where unknown. */
  generality(article: number): number {
    const depth = this.#tables.categoryDepths[article];
    return depth === 0 ? -1 : 1 - depth / this.#greatestDepth;
  }

  /** Writes the article's kept in-links to `into`, rising, and gives their number. */
  readInLinks(article: number, into: Int32Array): number {
    const bytes = this.#tables.sketches;
    let count = 0;
    let source = 0;
    for (let at = this.#sketchStarts[article], end = this.#sketchStarts[article + 1]; at < end; ) {
      let byte = bytes[at++];
      source += byte & 127;
      for (let shift = 7; byte > 127; shift += 7) {
        byte = bytes[at++];
        source += (byte & 127) << shift;
      }
      into[count++] = source;
    }
    return count;
  }
}
