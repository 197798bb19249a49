import * as v from 'valibot';
import {
  addRow,
  type Features,
  RowWeigher,
  transposeWeighted,
  type WeightedMatrix,
} from './weighted-matrix.ts';

/** One topic's margin is `bias` plus its weights times a row's values. Above 0 speaks for the topic. */
export interface Hyperplane {
  bias: number;
  features: number[];
  /** Beside `features`. */
  weights: number[];
}

export interface LinearModel extends Features {
  topics: Hyperplane[];
}

export interface Contribution {
  column: number;
  /** The row's TF×IDF value. */
  value: number;
  weight: number;
}

/** Far beyond what training gives, and far below what would overflow a sum. */
const LIMIT = 1e6;
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const MarginSchema = v.pipe(v.number(), v.minValue(-LIMIT), v.maxValue(LIMIT));
const isDistinct = (numbers: number[]): boolean => new Set(numbers).size === numbers.length;

export const LinearModelSchema: v.GenericSchema<LinearModel> = v.pipe(
  v.object({
    columns: v.pipe(v.array(index), v.check(isDistinct, 'A column is listed twice.')),
    rarities: v.array(v.pipe(MarginSchema, v.minValue(1))),
    topics: v.array(
      v.object({ bias: MarginSchema, features: v.array(index), weights: v.array(MarginSchema) }),
    ),
  }),
  v.check(({ columns, rarities }) => columns.length === rarities.length, 'Each column needs one rarity.'),
  v.check(
    ({ columns, topics }) =>
      topics.every(
        ({ features, weights }) =>
          features.length === weights.length &&
          isDistinct(features) &&
          features.every((feature) => feature < columns.length),
      ),
    "A topic's weights do not match the listed columns.",
  ),
);

/** Rounds for a short file, and drops what rounds to nothing. */
export function hyperplane(
  bias: number,
  features: Iterable<number>,
  weightOf: (feature: number) => number,
): Hyperplane {
  const rounded = (value: number): number => Math.round(1000 * value) / 1000 || 0;
  const kept = [...features].filter((feature) => rounded(weightOf(feature)) !== 0);
  return { bias: rounded(bias), features: kept, weights: kept.map((feature) => rounded(weightOf(feature))) };
}

/** Every column that affects a margin, if only through the row's length. */
export function linearColumns({ columns }: LinearModel): number[] {
  return columns;
}

export function mapLinearColumns(model: LinearModel, renumber: (column: number) => number): LinearModel {
  return { ...model, columns: model.columns.map((column) => renumber(column)) };
}

/** Scores through an inverted index, so a row costs only the weights of its own words. A row has each column once. */
export class LinearScorer {
  readonly #model: LinearModel;
  readonly #weigher: RowWeigher;
  readonly #biases: Float32Array;
  readonly #topicsByFeature: WeightedMatrix;
  readonly #features: Int32Array;
  readonly #values: Float32Array;

  constructor(model: LinearModel) {
    const { topics } = model;
    const width = model.columns.length;
    this.#model = model;
    this.#weigher = new RowWeigher(model);
    this.#biases = Float32Array.from(topics, ({ bias }) => bias);
    this.#features = new Int32Array(width);
    this.#values = new Float32Array(width);
    const rowStarts = new Int32Array(topics.length + 1);
    topics.forEach(({ features }, topic) => {
      rowStarts[topic + 1] = rowStarts[topic] + features.length;
    });
    const columns = new Int32Array(rowStarts[topics.length]);
    const values = new Float32Array(columns.length);
    topics.forEach(({ features, weights }, topic) => {
      columns.set(features, rowStarts[topic]);
      values.set(weights, rowStarts[topic]);
    });
    this.#topicsByFeature = transposeWeighted({ width, rowStarts, columns, values });
  }

  /** By topic, in a new array. */
  margins(columns: Int32Array, counts: Uint8Array): Float32Array {
    const margins = this.#biases.slice();
    const size = this.#weigher.weigh(columns, counts, this.#features, this.#values);
    for (let at = 0; at < size; at++)
      addRow(this.#topicsByFeature, this.#features[at], this.#values[at], margins);
    return margins;
  }

  /** What the row's columns add to a topic's bias: value × weight each, the greatest first. */
  contributions(columns: Int32Array, counts: Uint8Array, topic: number): Contribution[] {
    const { features, weights } = this.#model.topics[topic];
    const weightOf = new Map(features.map((feature, at) => [feature, weights[at]]));
    const size = this.#weigher.weigh(columns, counts, this.#features, this.#values);
    const found: Contribution[] = [];
    for (let at = 0; at < size; at++) {
      const weight = weightOf.get(this.#features[at]);
      if (weight)
        found.push({ column: this.#model.columns[this.#features[at]], value: this.#values[at], weight });
    }
    return found.sort((a, b) => b.value * b.weight - a.value * a.weight);
  }
}
