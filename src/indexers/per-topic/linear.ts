import { BayesLearner } from '../../learn/bayes.ts';
import type { Hyperplane, LinearModel } from '../../learn/linear-model.ts';
import { seededRandom } from '../../learn/random.ts';
import { SvmLearner } from '../../learn/svm.ts';
import { featureMatrix, featuresOf } from '../../learn/weighted-matrix.ts';
import type { TrainingContext } from '../contract.ts';
import { fitTopics, type TopicFitter, type TopicJob, type TopicSet } from './jobs.ts';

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
  set: TopicSet,
  context: TrainingContext,
): Promise<LinearModel> {
  const topics = await fitTopics<Hyperplane>({ learner, set, settings: {}, seed: context.seed }, context);
  return { ...featuresOf(set.matrix), topics };
}

export function linearFitter({ learner, set: { matrix, topics }, seed }: TopicJob): TopicFitter<Hyperplane> {
  const Learner = learner === 'svm' ? SvmLearner : BayesLearner;
  const fitter = new Learner(featureMatrix(matrix, featuresOf(matrix)));
  return (topic) => fitter.fit(topics[topic].rows, seededRandom(seed, topic));
}
