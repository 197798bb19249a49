import * as v from 'valibot';
import { KeyleafError } from '../../errors.ts';
import { rowCount, sparseRow } from '../../learn/sparse.ts';
import type { Thresholds } from '../../learn/thresholds.ts';
import type { Indexer, Suggestion } from '../contract.ts';
import { bestIndices } from '../selection.ts';
import { wordOfColumn, wordRenumbering } from './columns.ts';
import { rowCounter } from './counter.ts';
import {
  fitLinear,
  type LinearLearner,
  type LinearModel,
  LinearModelSchema,
  LinearScorer,
  mapLinearColumns,
} from './linear.ts';
import { spansOfWeights, weightRows } from './linear-explanation.ts';
import { chooseThresholds, STEEPNESS, scoreOf, supportedTopics } from './linear-thresholds.ts';
import { readTrainingSet, type TrainingSet } from './training-set.ts';

export interface LinearData {
  /** Lemma keys. Word w has column 2w for the whole text and 2w + 1 for its opening. */
  words: string[];
  /** Beside the model's topics. */
  labels: string[];
  model: LinearModel;
  thresholds: Thresholds;
}

const threshold = v.pipe(v.number(), v.gtValue(0), v.ltValue(1));

const schema: v.GenericSchema<LinearData> = v.pipe(
  v.object({
    words: v.array(v.string()),
    labels: v.array(v.string()),
    model: LinearModelSchema,
    thresholds: v.object({ best: threshold, others: threshold }),
  }),
  v.check(({ words }) => new Set(words).size === words.length, 'A word is listed twice.'),
  v.check(({ labels, model }) => labels.length === model.topics.length, 'Each topic needs one label.'),
  v.check(
    ({ words, model }) => model.columns.every((column) => wordOfColumn(column) < words.length),
    'A weight belongs to a word that is not listed.',
  ),
);

/** `weightMeaning` completes "The weight is …" in explanations. */
export function linearIndexer(learner: LinearLearner, weightMeaning: string): Indexer<LinearData> {
  const noteOf = (margin: number, { best, others }: Thresholds): string =>
    `Each word adds its TF×IDF value × its weight, which is ${weightMeaning}. The sum is ${margin.toFixed(2)}, ` +
    `and the score is 1 ÷ (1 + e^(−${STEEPNESS[learner]} × sum)). The best topic is given from ${best}, others from ${others}.`;

  return {
    schema,

    async train(examples, context) {
      const set = await readTrainingSet(examples);
      const thresholds = await chooseThresholds(learner, set, context);
      const model = await fitLinear(learner, set, context);
      if (!tellsTopicsApart(set, model)) {
        throw new KeyleafError(
          "No word tells a topic's documents from the others. Add more documents for each topic, or longer ones.",
        );
      }
      const { renumber, usedWords } = wordRenumbering(set.words);
      const labels = set.topics.map(({ label }) => label);
      return { words: usedWords, labels, model: mapLinearColumns(model, renumber), thresholds };
    },

    async load(data, resources) {
      if (!data) throw new TypeError(`${learner} cannot work without a model.`);
      const { words, labels, model, thresholds } = data;
      const countRow = rowCounter(words, await resources.analyzer());
      const scorer = new LinearScorer(model);
      return (analysis, top) => {
        if (analysis.length === 0) return [];
        const { columns, counts } = countRow(analysis);
        const margins = scorer.margins(columns, counts);
        const suggest = (topic: number): Suggestion => ({
          label: labels[topic],
          score: scoreOf(learner, margins[topic]),
          spans: () => spansOfWeights(scorer.contributions(columns, counts, topic), words, analysis),
          explain: () => [
            {
              heading: 'The words that weighed most',
              note: noteOf(margins[topic], thresholds),
              bars: 'signed',
              rows: [
                ...weightRows(scorer.contributions(columns, counts, topic), words, analysis),
                { label: 'Before any word', value: model.topics[topic].bias },
              ],
            },
          ],
        });
        if (top !== undefined) return bestIndices(margins, top).map(suggest);
        return supportedTopics(learner, model, margins, thresholds.best)
          .map(suggest)
          .filter(({ score }, rank) => rank === 0 || score >= thresholds.others);
      };
    },
  };
}

/** Whether a document of some topic gets a higher margin for it than another document does. */
function tellsTopicsApart({ matrix, topics }: TrainingSet, model: LinearModel): boolean {
  return topics.some(({ rows }, topic) => {
    if (model.topics[topic].weights.length === 0) return false;
    const scorer = new LinearScorer({ ...model, topics: [model.topics[topic]] });
    const marginOf = (row: number): number => {
      const { columns, counts } = sparseRow(matrix, row);
      return scorer.margins(columns, counts)[0];
    };
    const highest = rows.reduce((most, row) => Math.max(most, marginOf(row)), Number.NEGATIVE_INFINITY);
    for (let row = 0; row < rowCount(matrix); row++) if (marginOf(row) < highest) return true;
    return false;
  });
}
