import type { WikiPage } from '../../corpus/wiki-page.ts';
import { KeyleafError } from '../../errors.ts';
import type { ProgressListener } from '../../progress.ts';
import { mix } from '../../text/hashing.ts';
import { type LanguageCode, loadLanguage } from '../../text/languages.ts';
import { SHARE_LEVELS } from '../../text/lexicon.ts';
import { encodeStrings } from '../../text/string-table.ts';
import type { ArticleTables } from '../articles.ts';
import { encodePart, type PackInfo, type PartName } from '../pack-format.ts';
import { countAnchors, countOccurrences } from './anchor-counts.ts';
import { anchorTables, selectAnchors, senseTables } from './anchor-selection.ts';
import { categoryDepths } from './categories.ts';
import { conflateTargets } from './concepts.ts';
import { sketchInLinks } from './in-links.ts';
import { learnLexicon } from './lessons.ts';
import { forgetfulAnalyzer } from './passes.ts';
import type { Scratch } from './scratch.ts';
import { surveyPages } from './survey.ts';
import { TEACHERS } from './teachers.ts';

export interface PackOptions {
  lang: LanguageCode;
  scratch: Scratch;
  /** The size to prune to. Memory grows with this, and not with the input. */
  maxAnchors?: number;
  /** What the pack is built from, as users will read it. */
  source: string;
  onProgress?: ProgressListener;
}

export interface BuiltPack {
  info: PackInfo;
  parts: Record<PartName, Uint8Array>;
}

const DEFAULT_MAX_ANCHORS = 350_000;
const LARGEST_MAX_ANCHORS = 3_000_000;
/** Anchors and targets counted in memory for each anchor that is kept. */
const HEADROOM = 4;
const LEAST_CAPACITY = 100_000;
const CREDIT = 'Counted from Wikipedia, written by its contributors, CC BY-SA 4.0';

export async function buildPack(
  pages: AsyncIterable<WikiPage> | Iterable<WikiPage>,
  options: PackOptions,
): Promise<BuiltPack> {
  const { lang, scratch, source, maxAnchors = DEFAULT_MAX_ANCHORS, onProgress = (): void => {} } = options;
  if (maxAnchors > LARGEST_MAX_ANCHORS)
    throw new KeyleafError(`A pack holds at most ${LARGEST_MAX_ANCHORS} anchors.`);
  const [language, { teacher }] = await Promise.all([loadLanguage(lang), TEACHERS[lang]()]);
  const capacity = Math.max(LEAST_CAPACITY, HEADROOM * maxAnchors);

  const survey = await surveyPages(pages, { language, teacher, scratch, capacity });
  if (survey.texts.length === 0)
    throw new KeyleafError('These pages hold no article with text, so there is nothing to count.');
  const lexicon = learnLexicon(survey, language, teacher, onProgress);
  survey.words.clear();

  const analyzer = forgetfulAnalyzer(language, lexicon);
  const concepts = conflateTargets(survey, analyzer);
  const counts = countAnchors(survey, concepts, { analyzer, capacity, onProgress });
  countOccurrences(survey, counts, analyzer, onProgress);
  const { anchors, bucketCount } = selectAnchors(counts, maxAnchors);
  counts.clear();

  const kept = [...new Set(anchors.flatMap(({ senses }) => senses.map(({ concept }) => concept)))];
  kept.sort((first, second) => (first.title < second.title ? -1 : 1));
  const titles = encodeStrings(kept.map(({ title }) => title));
  const depths = categoryDepths(survey, concepts, teacher.rootCategories);
  const tables = {
    words: lexicon.tables,
    anchors: anchorTables(anchors, bucketCount),
    articles: {
      ...senseTables(anchors, kept),
      titleText: titles.text,
      titleLengths: titles.lengths,
      lowerCaseShares: Uint8Array.from(kept, ({ links, lowerCaseLinks }) =>
        Math.round((SHARE_LEVELS * lowerCaseLinks) / (links || 1)),
      ),
      categoryDepths: Uint8Array.from(kept, (concept) => depths.get(concept) ?? 0),
      ...sketchInLinks(survey, concepts, kept, onProgress),
    } satisfies ArticleTables,
  };
  const info: PackInfo = {
    id: contentId(Object.values(tables).flatMap((part) => Object.values(part))),
    lang,
    source,
    credit: CREDIT,
    documents: survey.texts.length,
    linkedDocuments: survey.links.length,
    links: survey.linkCount,
    words: lexicon.tables.wordLengths.length,
    anchors: anchors.length,
    concepts: kept.length,
  };
  const parts = {
    words: await encodePart('words', { info, tables: tables.words }),
    anchors: await encodePart('anchors', { info, tables: tables.anchors }),
    articles: await encodePart('articles', { info, tables: tables.articles }),
  };
  return { info, parts };
}

function contentId(columns: (Uint8Array | Uint16Array | Uint32Array)[]): string {
  let hash = 0;
  for (const column of columns) for (const cell of column) hash = mix(hash, cell);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
