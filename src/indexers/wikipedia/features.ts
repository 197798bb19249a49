import { type Analysis, Gap } from '../../text/analysis.ts';
import type { AnchorTable } from '../../wikipedia/anchors.ts';
import type { Articles } from '../../wikipedia/articles.ts';
import { columnsOf } from '../ranking/candidates.ts';
import type { FeatureName } from '../ranking/features.ts';
import type { ArticleCandidate } from './conflation.ts';
import type { Titles, WordCounts } from './titles.ts';

export interface Wikipedia {
  anchors: AnchorTable;
  articles: Articles;
  titles: Titles;
}

export const FEATURES = [
  'titleLength',
  'phraseLength',
  'keyphraseness',
  'totalKeyphraseness',
  'totalKeyphrasenessShare',
  'inverseWikipediaFrequency',
  'generality',
  'relatedness',
  'relatednessLead',
  'closestRelatedness',
  'leadRelatedness',
  'commonness',
  'senseConfidence',
  'caseFit',
  'thingShare',
  'matchesTitle',
  'namesUsed',
  'nestedShare',
  'freeCount',
  'nounShare',
  'capitalShare',
  'meanWordRarity',
  'titleCoverage',
  'qualifierCoverage',
  'leastTitleWordCount',
  'meanTitleWordCount',
  'titleWordWeight',
  'titleKeyphraseness',
  'modifierShare',
  'nameFragmentShare',
  'paragraphsBefore',
  'firstParagraphShare',
  'coLinkShare',
  'coLinkedKeyphraseness',
  'relatedKeyphraseness',
] as const satisfies FeatureName[];
const COLUMN = columnsOf(FEATURES);

/** Rarer articles count as this rare, so that a ranker trained on a sample also serves a whole dump. */
const LEAST_LINK_SHARE = 1 / 50_000;
const MOST_PARAGRAPHS = 12;

/** Measures the candidates of one text. */
export class FeatureMeter {
  readonly meanRelatedness: number = 0;
  readonly #greatestKeyphraseness: number = 0;
  readonly #paragraphEnds: number[] = [];
  readonly #analysis: Analysis;
  readonly #words: WordCounts;
  readonly #wikipedia: Wikipedia;

  constructor(analysis: Analysis, candidates: ArticleCandidate[], words: WordCounts, wikipedia: Wikipedia) {
    this.#analysis = analysis;
    this.#words = words;
    this.#wikipedia = wikipedia;
    for (const { totalKeyphraseness, anchors } of candidates) {
      this.#greatestKeyphraseness = Math.max(this.#greatestKeyphraseness, totalKeyphraseness);
      this.meanRelatedness += anchors[0].senses[0].relatedness / candidates.length;
    }
    const { length, gap } = analysis;
    for (let token = 1; token <= length && this.#paragraphEnds.length < MOST_PARAGRAPHS; token++) {
      if (token === length || gap[token] === Gap.Paragraph) this.#paragraphEnds.push(token);
    }
  }

  measure(candidate: ArticleCandidate, row: Float32Array, at: number): void {
    this.#measurePhrase(candidate, row, at);
    this.#measureArticle(candidate, row, at);
    this.#measureTitle(candidate, row, at);
  }

  #measurePhrase({ anchors }: ArticleCandidate, row: Float32Array, at: number): void {
    const { analyzer, form } = this.#analysis;
    const [main] = anchors;
    const [first, end] = main.mentions;
    const uses = main.mentions.length / 2;
    let rarity = 0;
    for (let token = first; token < end; token++) rarity += analyzer.forms[form[token]].base.rarity;
    let paragraphs = 0;
    while (paragraphs < this.#paragraphEnds.length && this.#paragraphEnds[paragraphs] <= first) paragraphs++;
    row[at + COLUMN.phraseLength] = end - first;
    row[at + COLUMN.keyphraseness] = anchors.reduce((sum, anchor) => sum + anchor.keyphraseness, 0);
    row[at + COLUMN.namesUsed] = anchors.length;
    row[at + COLUMN.nestedShare] = main.nested / uses;
    row[at + COLUMN.freeCount] = uses - main.nested;
    row[at + COLUMN.nounShare] = main.nominal / uses;
    row[at + COLUMN.capitalShare] = main.capitalised / uses;
    row[at + COLUMN.modifierShare] = main.modifying / uses;
    row[at + COLUMN.nameFragmentShare] = main.inName / uses;
    row[at + COLUMN.meanWordRarity] = rarity / (end - first);
    row[at + COLUMN.paragraphsBefore] = paragraphs;
    row[at + COLUMN.firstParagraphShare] = paragraphs === 0 ? (end - first) / this.#paragraphEnds[0] : 0;
  }

  #measureArticle(
    { article, anchors, totalKeyphraseness }: ArticleCandidate,
    row: Float32Array,
    at: number,
  ): void {
    const { articles } = this.#wikipedia;
    const [sense] = anchors[0].senses;
    const keyphrasenessShare = totalKeyphraseness / this.#greatestKeyphraseness;
    const linkShare = articles.inLinkCount(article) / (articles.info.linkedDocuments || 1);
    row[at + COLUMN.totalKeyphraseness] = totalKeyphraseness;
    row[at + COLUMN.totalKeyphrasenessShare] = keyphrasenessShare;
    row[at + COLUMN.inverseWikipediaFrequency] = -Math.log(Math.max(LEAST_LINK_SHARE, linkShare));
    row[at + COLUMN.generality] = articles.generality(article);
    row[at + COLUMN.thingShare] = articles.lowerCaseShare(article);
    row[at + COLUMN.relatedness] = sense.relatedness;
    row[at + COLUMN.relatednessLead] = sense.relatedness - this.meanRelatedness;
    row[at + COLUMN.closestRelatedness] = sense.closestRelatedness;
    row[at + COLUMN.leadRelatedness] = sense.leadRelatedness;
    row[at + COLUMN.relatedKeyphraseness] = sense.relatedness * sense.commonness * keyphrasenessShare;
    row[at + COLUMN.coLinkShare] = sense.coLinkShare;
    row[at + COLUMN.coLinkedKeyphraseness] = sense.coLinkShare * keyphrasenessShare;
    row[at + COLUMN.commonness] = sense.commonness;
    row[at + COLUMN.senseConfidence] = sense.confidence;
    row[at + COLUMN.caseFit] = sense.caseFit;
  }

  /** A text on coral reefs says `coral` and `reef` far more often than the whole phrase. */
  #measureTitle({ article, anchors }: ArticleCandidate, row: Float32Array, at: number): void {
    const words = this.#words;
    const title = this.#wikipedia.titles.of(article);
    const { name, qualifier } = title;
    const scale = Math.sqrt(this.#analysis.length);
    let least = name.length === 0 ? 0 : Infinity;
    let sum = 0;
    let weight = 0;
    for (const word of name) {
      const frequency = words.of(word) / scale;
      least = Math.min(least, frequency);
      sum += frequency;
      weight += frequency * word.rarity;
    }
    row[at + COLUMN.titleLength] = name.length;
    row[at + COLUMN.matchesTitle] = Number(anchors.some(({ anchor }) => anchor === title.anchor));
    row[at + COLUMN.titleKeyphraseness] = this.#wikipedia.anchors.keyphraseness(title.anchor);
    row[at + COLUMN.titleCoverage] = words.coverage(name);
    row[at + COLUMN.qualifierCoverage] = qualifier.length === 0 ? -1 : words.coverage(qualifier);
    row[at + COLUMN.leastTitleWordCount] = least;
    row[at + COLUMN.meanTitleWordCount] = sum / (name.length || 1);
    row[at + COLUMN.titleWordWeight] = weight;
  }
}
