import { type Analysis, Gap, isNounOrName } from '../../text/analysis.ts';
import { mix } from '../../text/hashing.ts';
import { type CandidateSet, type CandidateSource, columnsOf } from './candidates.ts';
import type { FeatureName } from './features.ts';
import type { Tallies } from './tallies.ts';

const SHARED_FEATURES = [
  'count',
  'termFrequency',
  'countRank',
  'firstOccurrence',
  'lastOccurrence',
  'spread',
  'wordsBefore',
  'earlyCount',
  'inTitle',
  'textLength',
  'compoundUses',
  'partUses',
] as const satisfies FeatureName[];
const COLUMN = columnsOf(SHARED_FEATURES);

const EARLY_WORDS = 250;
const LONGEST_FIRST_LINE = 25;
/** Imagined documents that join a key's real ones, and the share of them in which it was chosen. */
const PRIOR_DOCUMENTS = 2;
const PRIOR_RATE = 0.1;

export type Training = 'bundled' | 'own';

/** A row per candidate, and the keys that its tally features are looked up by. */
export interface FeatureRows {
  rows: Float32Array;
  tallyKeys: Int32Array;
}

/** The columns of a source's rows: shared features, its own, then the tallies of each training. */
export class RowLayout {
  readonly names: string[];
  readonly width: number;
  readonly #aspects: number;

  constructor({ features, aspects }: CandidateSource) {
    const tallyNames = (training: Training): string[] => [
      ...aspects.flatMap((aspect) => [`${training}.${aspect}.rate`, `${training}.${aspect}.idf`]),
      `${training}.topic.chosen`,
      `${training}.topic.tfidf`,
    ];
    this.names = [...SHARED_FEATURES, ...features, ...tallyNames('bundled'), ...tallyNames('own')];
    this.width = this.names.length;
    this.#aspects = aspects.length;
  }

  /** All but the tally features, which stay 0. */
  measure(analysis: Analysis, candidates: CandidateSet): FeatureRows {
    const { list } = candidates;
    const aspects = this.#aspects;
    const rows = new Float32Array(list.length * this.width);
    const tallyKeys = new Int32Array(list.length * aspects);
    const titleLength = analysis.titleLength || firstLineLength(analysis);
    const compounds = compoundUses(analysis);
    let total = 0;
    let most = 0;
    for (const { mentions } of list) {
      total += mentions.length;
      most = Math.max(most, mentions.length);
    }
    for (let index = 0, at = 0; index < list.length; index++, at += this.width) {
      const { mentions } = list[index];
      const first = mentions[0];
      const last = mentions[mentions.length - 2];
      let early = 0;
      while (2 * early < mentions.length && mentions[2 * early] < EARLY_WORDS) early++;
      rows[at + COLUMN.count] = mentions.length / 2;
      rows[at + COLUMN.termFrequency] = mentions.length / total;
      rows[at + COLUMN.countRank] = mentions.length / most;
      rows[at + COLUMN.firstOccurrence] = first / analysis.length;
      rows[at + COLUMN.lastOccurrence] = last / analysis.length;
      rows[at + COLUMN.spread] = (last - first) / analysis.length;
      rows[at + COLUMN.wordsBefore] = first;
      rows[at + COLUMN.earlyCount] = early;
      rows[at + COLUMN.inTitle] = Number(first < titleLength);
      rows[at + COLUMN.textLength] = analysis.length;
      if (compounds) {
        const head = mentions[1] - 1;
        rows[at + COLUMN.compoundUses] = compounds.inside.get(analysis.term[head]) ?? 0;
        for (const { id } of analysis.analyzer.partsAt(analysis, head)) {
          const uses = (compounds.inside.get(id) ?? 0) + (compounds.alone.get(id) ?? 0);
          rows[at + COLUMN.partUses] = Math.max(rows[at + COLUMN.partUses], uses);
        }
      }
      candidates.measure(list[index], rows, at + SHARED_FEATURES.length);
      for (let aspect = 0; aspect < aspects; aspect++) {
        tallyKeys[index * aspects + aspect] = mix(aspect, candidates.tallyKey(list[index], aspect));
      }
    }
    return { rows, tallyKeys };
  }

  /** `keeps` hides the keys that will not be stored, so that training sees what tagging will. */
  addTallies(
    { rows, tallyKeys }: FeatureRows,
    training: Training,
    tallies: Tallies,
    keeps?: (seen: number, chosen: number) => boolean,
  ): void {
    const aspects = this.#aspects;
    const start = this.width - (training === 'own' ? 1 : 2) * (2 * aspects + 2);
    const logDocuments = Math.log(tallies.documents + 1);
    for (let index = 0, at = 0; at < rows.length; index++, at += this.width) {
      for (let aspect = 0; aspect < aspects; aspect++) {
        const row = tallies.find(tallyKeys[index * aspects + aspect]);
        const isKnown = row >= 0 && (!keeps || keeps(tallies.seen[row], tallies.chosen[row]));
        const seen = isKnown ? tallies.seen[row] : 0;
        const chosen = isKnown ? tallies.chosen[row] : 0;
        // As a share of the greatest IDF, so that it means the same for any number of documents.
        const idf = seen === 0 ? 1 : 1 - Math.log(seen + 1) / logDocuments;
        rows[at + start + 2 * aspect] = (chosen + PRIOR_DOCUMENTS * PRIOR_RATE) / (seen + PRIOR_DOCUMENTS);
        rows[at + start + 2 * aspect + 1] = idf;
        if (aspect > 0) continue;
        rows[at + start + 2 * aspects] = chosen;
        rows[at + start + 2 * aspects + 1] = idf * rows[at + COLUMN.termFrequency];
      }
    }
  }
}

/** How often each noun occurs on its own and inside compounds; nothing in a language that has none. */
function compoundUses(analysis: Analysis): Record<'alone' | 'inside', Map<number, number>> | undefined {
  const { analyzer, length, term, wordClass } = analysis;
  if (analyzer.language.compoundJoints.length === 0) return undefined;
  const [alone, inside] = [new Map<number, number>(), new Map<number, number>()];
  for (let token = 0; token < length; token++) {
    if (!isNounOrName(wordClass[token])) continue;
    alone.set(term[token], (alone.get(term[token]) ?? 0) + 1);
    for (const { id } of analyzer.partsAt(analysis, token)) inside.set(id, (inside.get(id) ?? 0) + 1);
  }
  return { alone, inside };
}

/** Pasted text has no title field; its first line or sentence serves, if it is short enough to be one. */
export function firstLineLength({ length, gap }: Analysis): number {
  for (let token = 1; token <= Math.min(length - 1, LONGEST_FIRST_LINE); token++) {
    if (gap[token] >= Gap.Sentence) return token;
  }
  return length <= LONGEST_FIRST_LINE ? length : 0;
}
