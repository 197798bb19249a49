import * as v from 'valibot';
import { KeyleafError } from '../../errors.ts';
import { type Ensemble, EnsembleSchema, NO_SPLIT, sigmoid } from '../../learn/ensemble.ts';
import { EnsembleScorer } from '../../learn/ensemble-scorer.ts';
import type { Analysis, Span } from '../../text/analysis.ts';
import type { ExplanationSection, Suggestion } from '../contract.ts';
import { bestIndices } from '../selection.ts';
import type { Candidate, CandidateSet } from './candidates.ts';
import { featureTitle } from './features.ts';
import type { RowLayout } from './rows.ts';
import { Tallies, TallyDataSchema } from './tallies.ts';

/** Whole in itself: a user's model holds the bundled ranker that it started from. */
export const RankerDataSchema = v.pipe(
  v.object({
    features: v.array(v.string()),
    ensemble: EnsembleSchema,
    bundled: TallyDataSchema,
    own: TallyDataSchema,
  }),
  v.check(({ features, ensemble }) => features.length === ensemble.width),
);
export type RankerData = v.InferOutput<typeof RankerDataSchema>;

/** After each share of the trees, only so many candidates for each topic asked for go on. */
const CASCADE = [
  { treeShare: 0.08, keptPerTopic: 4 },
  { treeShare: 0.2, keptPerTopic: 2.4 },
  { treeShare: 0.45, keptPerTopic: 1.6 },
];
const LEAST_CASCADE_TOP = 10;
const REASONS_SHOWN = 6;

/** The ensemble with its features renumbered to today's columns. */
export function alignEnsemble({ features, ensemble }: RankerData, layout: RowLayout): Ensemble {
  const columns = features.map((name) => layout.names.indexOf(name));
  if (columns.includes(-1)) throw new KeyleafError('This model uses a feature that needs a newer Keyleaf.');
  const renumber = (feature: number): number => (feature === NO_SPLIT ? feature : columns[feature]);
  const trees = ensemble.trees.map((tree) => ({ ...tree, features: tree.features.map(renumber) }));
  return { ...ensemble, width: layout.width, trees };
}

/** The second of Maui's two stages: scores a document's candidates and picks the best. */
export class Ranker {
  readonly #layout: RowLayout;
  readonly #scorer: EnsembleScorer;
  readonly #bundled: Tallies;
  readonly #own: Tallies;

  constructor(data: RankerData, layout: RowLayout) {
    this.#layout = layout;
    this.#scorer = new EnsembleScorer(alignEnsemble(data, layout));
    this.#bundled = new Tallies(data.bundled);
    this.#own = new Tallies(data.own);
  }

  /** A row for each candidate, in the layout's columns. */
  featureRows(analysis: Analysis, candidates: CandidateSet): Float32Array {
    const measured = this.#layout.measure(analysis, candidates);
    this.#layout.addTallies(measured, 'bundled', this.#bundled);
    if (this.#own.documents > 0) this.#layout.addTallies(measured, 'own', this.#own);
    return measured.rows;
  }

  suggest(analysis: Analysis, candidates: CandidateSet, top: number): Suggestion[] {
    const rows = this.featureRows(analysis, candidates);
    const margins = new Float64Array(candidates.list.length);
    let picked: number[] = [];
    // So many of the leaders may repeat each other that the cascade has to run again, wider.
    for (
      let width = Math.max(top, LEAST_CASCADE_TOP), ranked = -1;
      picked.length < top && ranked < margins.length;
      width *= 2
    ) {
      const leaders = this.#rank(rows, margins.fill(0), width);
      ranked = leaders.length;
      picked = withoutRepeats(leaders, candidates, top);
    }
    return picked.map((index) => {
      const candidate = candidates.list[index];
      const { label, uri } = candidates.describe(candidate);
      return {
        label,
        uri,
        score: sigmoid(margins[index]),
        spans: () => spansOf(analysis, candidate),
        explain: () => [this.#reasons(rows, index), ...(candidates.explain?.(candidate) ?? [])],
      };
    });
  }

  /** The candidates that got through the cascade, best first. */
  #rank(rows: Float32Array, margins: Float64Array, top: number): number[] {
    const scorer = this.#scorer;
    let running = new Int32Array(margins.length);
    for (let index = 0; index < running.length; index++) running[index] = index;
    const keepBest = (count: number): number[] => {
      const scores: number[] = [];
      for (const index of running) scores.push(margins[index]);
      return bestIndices(scores, count).map((place) => running[place]);
    };
    let applied = 0;
    for (const { treeShare, keptPerTopic } of CASCADE) {
      const kept = Math.ceil(keptPerTopic * top);
      if (running.length <= kept) continue;
      const until = Math.ceil(treeShare * scorer.treeCount);
      scorer.addMargins(rows, running, margins, applied, until);
      applied = until;
      running = new Int32Array(keepBest(kept));
    }
    scorer.addMargins(rows, running, margins, applied);
    return keepBest(running.length);
  }

  #reasons(rows: Float32Array, index: number): ExplanationSection {
    const { base, pushes } = this.#scorer.contributions(rows, index);
    const margin = pushes.reduce((sum, push) => sum + push, base);
    return {
      heading: 'What moved the score most',
      note: `A candidate starts at ${base.toFixed(2)} log-odds. All its features together bring this one to ${margin.toFixed(2)}, a score of ${sigmoid(margin).toFixed(2)}.`,
      bars: 'signed',
      rows: bestIndices(pushes.map(Math.abs), REASONS_SHOWN, 0).map((column) => ({
        label: featureTitle(this.#layout.names[column]),
        detail: readable(rows[index * this.#layout.width + column]),
        value: pushes[column],
      })),
    };
  }
}

function withoutRepeats(ranked: number[], candidates: CandidateSet, top: number): number[] {
  const { list } = candidates;
  const picked: number[] = [];
  for (const index of ranked) {
    if (picked.length >= top) break;
    if (!picked.some((listed) => candidates.repeats(list[index], list[listed]))) picked.push(index);
  }
  return picked;
}

function readable(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(2)));
}

export function spansOf({ start, end }: Analysis, { mentions }: Candidate): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < mentions.length; at += 2)
    spans.push([start[mentions[at]], end[mentions[at + 1] - 1]]);
  return spans;
}
