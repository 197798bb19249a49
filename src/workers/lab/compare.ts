import type { DocumentText } from '../../corpus/document.ts';
import { type Interval, intervalOf, type Resampled, resample } from '../../evaluation/bootstrap.ts';
import { type CurvePoint, curveByCount, curveByThreshold } from '../../evaluation/curves.ts';
import {
  type Contestant,
  type Experiment,
  type ExperimentOptions,
  type Plan,
  planOf,
  prepareExperiment,
} from '../../evaluation/experiment.ts';
import { scoreResult } from '../../evaluation/results.ts';
import { type Run, runContestant } from '../../evaluation/run.ts';
import { resultsByTopic, type TopicResult } from '../../evaluation/topics.ts';
import type { ProgressListener } from '../../progress.ts';
import { readVocabulary } from '../../vocabulary/read.ts';
import { throttle } from '../throttle.ts';
import type { LabCorpus } from './corpus.ts';
import { LabApi } from './lab-api.ts';

const TRAINING_SAMPLE = 500;
const LONGEST_EXCERPT = 5000;

export interface Setup {
  corpus: LabCorpus;
  options: Omit<ExperimentOptions, 'contestants'>;
}

export interface Entry extends Contestant {
  vocabulary?: File;
}

/** A run, with all that is too slow to work out in the page. */
export interface Outcome extends Run {
  f1: Resampled;
  byCount: CurvePoint[];
  byThreshold: CurvePoint[];
  topics: TopicResult[];
}

export class CompareApi extends LabApi {
  #planned?: Experiment;

  async plan(setup: Setup, contestants: Contestant[]): Promise<Plan> {
    this.#planned = await this.#prepare(setup, contestants);
    return planOf(this.#planned);
  }

  /** The start of the document at `place` among those that are scored. */
  async excerpt(setup: Setup, place: number): Promise<DocumentText> {
    const { documents, folds } = this.#planned ?? (await this.#prepare(setup, []));
    const scored = Uint32Array.from(folds.flatMap(({ test }) => test)).sort();
    const { title, text } = documents[scored[place]];
    return { title, text: text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text };
  }

  async run(setup: Setup, entry: Entry, onProgress: ProgressListener): Promise<Outcome> {
    const experiment = await this.#prepare(setup, [entry]);
    const run = await this.#score(experiment, entry, onProgress, TRAINING_SAMPLE);
    return {
      ...run,
      f1: resampleF1(run, experiment),
      byCount: curveByCount(run.documents, experiment.k),
      byThreshold: curveByThreshold(run.documents),
      topics: resultsByTopic(run.documents),
    };
  }

  /** Held-out F1 after learning from `maxTraining` documents. */
  async learn(
    setup: Setup,
    entry: Entry,
    maxTraining: number,
    onProgress: ProgressListener,
  ): Promise<Interval> {
    const experiment = await this.#prepare({ ...setup, options: { ...setup.options, maxTraining } }, [entry]);
    return intervalOf(resampleF1(await this.#score(experiment, entry, onProgress), experiment));
  }

  async #prepare({ corpus, options }: Setup, contestants: Contestant[]): Promise<Experiment> {
    return prepareExperiment(await this.documents(corpus), { ...options, contestants });
  }

  async #score(
    experiment: Experiment,
    { vocabulary: file, ...contestant }: Entry,
    listener: ProgressListener,
    trainingSample?: number,
  ): Promise<Run> {
    const onProgress = throttle(listener);
    const vocabulary = file && (await readVocabulary(file, onProgress));
    return runContestant(this.source, experiment, contestant, { vocabulary, trainingSample, onProgress });
  }
}

function resampleF1({ documents }: Run, { seed }: Experiment): Resampled {
  return resample(
    documents.map((result) => scoreResult(result).f1),
    seed,
  );
}
