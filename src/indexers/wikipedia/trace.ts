import type { Analysis, Span } from '../../text/analysis.ts';
import { phraseAsWritten } from '../../text/display.ts';
import type { ResolvedAnchor } from '../../wikipedia/disambiguation.ts';
import { DEFAULT_TOP, type ExplanationSection } from '../contract.ts';
import { Ranker, spansOf } from '../ranking/ranker.ts';
import { loadBundled } from '../ranking/ranking-indexer.ts';
import { RowLayout } from '../ranking/rows.ts';
import type { LanguageResources } from '../resources.ts';
import { loadStages, wikipediaSource } from './source.ts';

export interface TracedPhrase {
  phrase: string;
  spans: Span[];
  keyphraseness: number;
  /** `unpromising` is dropped before its senses are weighed, `doubtful` after. */
  fate: 'unpromising' | 'doubtful' | 'kept';
  /** The chosen one first. */
  senses: { title: string; commonness: number; caseFit: number; relatedness: number; confidence: number }[];
}

export interface TracedArticle {
  title: string;
  /** By the names that the ranker knows them by. */
  features: Record<string, number>;
}

export interface WikipediaTrace {
  /** In order of first use. */
  phrases: TracedPhrase[];
  articles: TracedArticle[];
  ranked: { title: string; score: number; reasons: ExplanationSection }[];
}

/** Runs the untrained indexer's stages, and keeps what each of them hands to the next. */
export async function loadTracer(
  resources: LanguageResources,
): Promise<(analysis: Analysis) => WikipediaTrace> {
  const [runStages, articles, bundled] = await Promise.all([
    loadStages(resources),
    resources.articles(),
    loadBundled(resources, wikipediaSource),
  ]);
  const layout = new RowLayout(wikipediaSource);
  const ranker = new Ranker(bundled, layout);
  return (analysis) => {
    const { found, resolved, candidates } = runStages(analysis);
    const written = ({ mentions }: { mentions: number[] }): string =>
      phraseAsWritten(analysis, mentions[0], mentions[1]);
    const byAnchor = (uses: ResolvedAnchor[]) => new Map(uses.map((use) => [use.anchor, use]));
    const weighed = byAnchor(resolved);
    const kept = byAnchor(candidates.list.flatMap(({ anchors }) => anchors));
    const rows = ranker.featureRows(analysis, candidates);
    return {
      phrases: found.map((use) => ({
        phrase: written(use),
        spans: spansOf(analysis, use),
        keyphraseness: use.keyphraseness,
        fate: kept.has(use.anchor) ? 'kept' : weighed.has(use.anchor) ? 'doubtful' : 'unpromising',
        senses: (weighed.get(use.anchor)?.senses ?? []).map((sense) => ({
          ...sense,
          title: articles.title(sense.article),
        })),
      })),
      articles: candidates.list.map(({ article }, index) => ({
        title: articles.title(article),
        features: Object.fromEntries(layout.names.map((name, at) => [name, rows[index * layout.width + at]])),
      })),
      ranked: ranker
        .suggest(analysis, candidates, DEFAULT_TOP)
        .map(({ label, score, explain }) => ({ title: label, score, reasons: explain()[0] })),
    };
  };
}
