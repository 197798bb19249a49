import type { CountMatrix } from '../../learn/sparse.ts';
import type { Settings, TrainingContext } from '../contract.ts';
import type { TrainingTopic } from './training-set.ts';

/** The part of a training set that fitting needs. */
export interface TopicSet {
  matrix: CountMatrix;
  topics: TrainingTopic[];
}

/** All that a worker needs to fit any topic. It survives a structured clone. */
export interface TopicJob {
  learner: LearnerName;
  set: TopicSet;
  settings: Settings;
  seed: number;
}

/** A result is plain data, and depends only on the job and the topic's number: topics can be fitted anywhere. */
export type TopicFitter<Result = unknown> = (topic: number) => Result | Promise<Result>;

/** Fits every topic of a job, and gives the results in the topics' order. */
export type TopicRunner = (job: TopicJob, onFitted: () => void) => Promise<unknown[]>;

interface Learner {
  stage: string;
  load(): Promise<(job: TopicJob) => TopicFitter>;
}

type LearnerName = 'trees' | 'svm' | 'bayes';

const LEARNERS: Record<LearnerName, Learner> = {
  trees: { stage: 'Growing trees', load: async () => (await import('./tree-training.ts')).treeFitter },
  svm: { stage: 'Weighing words', load: async () => (await import('./linear.ts')).linearFitter },
  bayes: { stage: 'Weighing words', load: async () => (await import('./linear.ts')).linearFitter },
};

/** Does the work that a job's topics share. */
export async function loadFitter(job: TopicJob): Promise<TopicFitter> {
  return (await LEARNERS[job.learner].load())(job);
}

/** `Result` is what the job's learner gives for one topic. */
export async function fitTopics<Result>(
  job: TopicJob,
  { runTopics = runInPlace, onProgress }: Pick<TrainingContext, 'runTopics' | 'onProgress'>,
): Promise<Result[]> {
  const { matrix, topics } = job.set;
  const { stage } = LEARNERS[job.learner];
  let done = 0;
  // A whole training set has its words too, which no worker needs.
  const results = await runTopics({ ...job, set: { matrix, topics } }, () =>
    onProgress({ stage, done: ++done, total: topics.length }),
  );
  return results as Result[];
}

const runInPlace: TopicRunner = async (job, onFitted) => {
  const fitTopic = await loadFitter(job);
  const results: unknown[] = [];
  for (const topic of job.set.topics.keys()) {
    results.push(await fitTopic(topic));
    onFitted();
  }
  return results;
};
