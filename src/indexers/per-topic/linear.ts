import { BayesLearner } from '../../learn/bayes.ts';
import type { LinearModel } from '../../learn/linear-model.ts';
import { seededRandom } from '../../learn/random.ts';
import { SvmLearner } from '../../learn/svm.ts';
import { featureMatrix, featuresOf } from '../../learn/weighted-matrix.ts';
import type { TrainingContext } from '../contract.ts';
import type { TrainingSet } from './training-set.ts';

export {
  type LinearModel,
  LinearModelSchema,
  LinearScorer,
  linearColumns,
  mapLinearColumns,
} from '../../learn/linear-model.ts';

export type LinearLearner = 'svm' | 'bayes';

export async function fitLinear(
  learner: LinearLearner,
  set: TrainingSet,
  context: TrainingContext,
): Promise<LinearModel> {
  const features = featuresOf(set.matrix);
  const fitter = new (learner === 'svm' ? SvmLearner : BayesLearner)(featureMatrix(set.matrix, features));
  const topics = set.topics.map(({ rows }, topic) => {
    context.onProgress({ stage: 'Weighing words', done: topic + 1, total: set.topics.length });
    return fitter.fit(rows, seededRandom(context.seed, topic));
  });
  return { ...features, topics };
}
