import type { LexiconTables } from '../text/lexicon.ts';
import type { AnchorTables } from './anchors.ts';
import type { ArticleTables } from './articles.ts';
import type { PackInfo } from './pack-format.ts';

type Cells = Uint8Array | Uint16Array | Uint32Array;

function sum(cells: Cells): number {
  let total = 0;
  for (let at = 0; at < cells.length; at++) total += cells[at];
  return total;
}

function haveRows(rows: number, ...columns: Cells[]): boolean {
  return columns.every(({ length }) => length === rows);
}

function areBelow(limit: number, cells: Cells): boolean {
  for (let at = 0; at < cells.length; at++) if (cells[at] >= limit) return false;
  return true;
}

function fillsText(lengths: Cells, text: Uint8Array): boolean {
  return sum(lengths) === new TextDecoder().decode(text).length;
}

function leadToArticles({
  senseArticlesHigh: high,
  senseArticlesLow: low,
  titleLengths,
}: ArticleTables): boolean {
  for (let at = 0; at < low.length; at++)
    if (((high[at] << 16) | low[at]) >= titleLengths.length) return false;
  return true;
}

/** Whether a part's columns fit each other and the counts that all parts share. A missing column throws. */
export const COLUMNS_FIT = {
  words: (tables: LexiconTables): boolean =>
    haveRows(
      tables.wordLengths.length,
      tables.documentCounts,
      tables.classShares,
      tables.settingShares,
      tables.capitalShares,
      tables.grammars,
      tables.baseRules,
      tables.verbRules,
    ) &&
    fillsText(tables.wordLengths, tables.wordText) &&
    fillsText(tables.ruleLengths, tables.ruleText) &&
    areBelow(tables.ruleLengths.length, tables.baseRules) &&
    areBelow(tables.ruleLengths.length, tables.verbRules),

  anchors: ({ bucketSizes, fingerprints, keyphraseness }: AnchorTables, { anchors }: PackInfo): boolean =>
    haveRows(anchors, fingerprints, keyphraseness) &&
    Number.isInteger(Math.log2(bucketSizes.length)) &&
    sum(bucketSizes) === anchors,

  articles: (tables: ArticleTables, { anchors, concepts }: PackInfo): boolean =>
    haveRows(anchors, tables.anchorChecks, tables.senseCounts) &&
    haveRows(
      sum(tables.senseCounts),
      tables.senseArticlesLow,
      tables.senseArticlesHigh,
      tables.senseCommonness,
    ) &&
    haveRows(
      concepts,
      tables.titleLengths,
      tables.inLinkCounts,
      tables.lowerCaseShares,
      tables.categoryDepths,
      tables.sketchLengths,
    ) &&
    sum(tables.sketchLengths) === tables.sketches.length &&
    fillsText(tables.titleLengths, tables.titleText) &&
    leadToArticles(tables),
};

/** Far above any Wikipedia's articles. Memory is set aside for each. */
const MOST_DOCUMENTS = 1e8;

export function isSoundInfo(info: PackInfo): boolean {
  const { id, lang, source, credit, documents, linkedDocuments, links, words, anchors, concepts } = info;
  return (
    [id, lang, source, credit].every((text) => typeof text === 'string') &&
    [documents, linkedDocuments, links, words, anchors, concepts].every(
      (count) => Number.isInteger(count) && count >= 0,
    ) &&
    documents > 0 &&
    Math.max(documents, linkedDocuments) <= MOST_DOCUMENTS
  );
}
