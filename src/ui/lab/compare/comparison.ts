import { proxy, type Remote } from 'comlink';
import type { LitElement } from 'lit';
import type { DocumentText } from '../../../corpus/document.ts';
import { type Interval, intervalOf } from '../../../evaluation/bootstrap.ts';
import { learningSizes } from '../../../evaluation/curves.ts';
import type { Plan } from '../../../evaluation/experiment.ts';
import { mean } from '../../../evaluation/measures.ts';
import type { Progress } from '../../../progress.ts';
import type { CompareApi, Entry, Outcome, Setup } from '../../../workers/lab/compare.ts';
import { WorkerPool } from '../../../workers/pool.ts';
import { createLabWorker, LabTask } from '../lab-task.ts';
import type { LearningPoint } from './charts.ts';

/** Each worker holds the corpus and its own packs. */
const MOST_WORKERS = 4;

/** One indexer's run or, with `size`, one point of its learning curve. */
export interface Job {
  key: string;
  entry: Entry;
  size?: number;
  progress?: Progress;
  outcome?: Outcome;
  point?: Interval;
  failure?: string;
}

const isDone = ({ outcome, point }: Job): boolean => Boolean(outcome ?? point);

/** Runs the jobs of a comparison side by side, and keeps the results that a change of settings leaves true. */
export class Comparison {
  readonly planning: LabTask<'lab compare'>;
  plan?: Plan;
  jobs: Job[] = [];
  /** Replaced only when it changes, so that charts are not drawn again for nothing. */
  outcomes: Outcome[] = [];
  points: LearningPoint[] = [];
  failure?: string;
  readonly #host: LitElement;
  #setup!: Setup;
  #running?: AbortController;

  constructor(host: LitElement) {
    this.#host = host;
    this.planning = new LabTask(host, 'lab compare');
  }

  get progress(): Progress | undefined {
    if (!this.#running) return undefined;
    const [done, total] = [this.jobs.filter((job) => isDone(job) || job.failure).length, this.jobs.length];
    return { stage: `Comparing: ${done} of ${total} runs done`, done, total };
  }

  readonly cancel = (): void => {
    this.planning.cancel();
    this.#running?.abort();
    this.#running = undefined;
    this.failure = undefined;
    for (const job of this.jobs) job.progress = undefined;
  };

  clear(): void {
    this.cancel();
    this.plan = undefined;
    this.#show([]);
  }

  async run({ corpus, options }: Setup, entries: Entry[], withCurve: boolean): Promise<void> {
    this.cancel();
    const plan = await this.planning.run('Dividing the documents', (api) =>
      api.plan({ corpus, options }, entries),
    );
    if (!plan && this.planning.isRunning) return;
    this.plan = plan;
    if (!plan) return this.#show([]);
    this.#setup = { corpus, options: { ...options, protocol: plan.protocol } };
    const sizes = withCurve ? learningSizes(trainingSize(plan)) : [];
    const learners = entries.filter(({ untrained }) => !untrained);
    this.#show([
      ...entries.map((entry) => this.#jobFor(entry)),
      ...sizes.flatMap((size) => learners.map((entry) => this.#jobFor(entry, size))),
    ]);
    await this.#work(this.#setup);
  }

  readonly excerpt = (place: number): Promise<DocumentText> =>
    this.planning.worker.run((api) => api.excerpt(this.#setup, place));

  #jobFor(entry: Entry, size?: number): Job {
    const { vocabulary } = entry;
    const key = JSON.stringify([this.#setup.corpus.id, this.#setup.options, entry, size]);
    const same = this.jobs.find((job) => job.key === key && job.entry.vocabulary === vocabulary);
    return same && isDone(same) ? same : { key, entry, size };
  }

  async #work(setup: Setup): Promise<void> {
    const running = new AbortController();
    this.#running = running;
    const size = Math.min(MOST_WORKERS, navigator.hardwareConcurrency);
    const pool = new WorkerPool(() => createLabWorker('lab compare'), size);
    try {
      const waiting = this.jobs.filter((job) => !isDone(job));
      await pool.map(waiting, (api, job) => this.#do(api, setup, job), running.signal);
    } catch (error) {
      if (running.signal.aborted) return;
      this.cancel();
      this.failure = (error as Error).message;
    } finally {
      pool.stop();
      if (this.#running === running) this.#running = undefined;
      this.#host.requestUpdate();
    }
  }

  /** An indexer that cannot learn from these documents does not stop the others. */
  async #do(api: Remote<CompareApi>, setup: Setup, job: Job): Promise<void> {
    const report = (progress: Progress): void => {
      job.progress = progress;
      this.#host.requestUpdate();
    };
    report({ stage: 'Loading', done: 0 });
    try {
      if (job.size) job.point = await api.learn(setup, job.entry, job.size, proxy(report));
      else job.outcome = await api.run(setup, job.entry, proxy(report));
    } catch (error) {
      job.failure = (error as Error).message;
    }
    this.#show(this.jobs);
  }

  #show(jobs: Job[]): void {
    this.jobs = jobs;
    const outcomes = jobs.flatMap(({ outcome }) => outcome ?? []);
    const isSame =
      outcomes.length === this.outcomes.length && outcomes.every((each, at) => each === this.outcomes[at]);
    if (!isSame) this.outcomes = outcomes;
    this.points = jobs.flatMap(({ entry: { indexer, untrained }, size, point, outcome }) => {
      const f1 = outcome ? intervalOf(outcome.f1) : point;
      return f1 && !untrained && this.plan ? { indexer, size: size ?? trainingSize(this.plan), ...f1 } : [];
    });
    this.#host.requestUpdate();
  }
}

function trainingSize({ folds }: Plan): number {
  return Math.round(mean(folds.map(({ train }) => train)));
}
