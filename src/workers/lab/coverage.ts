import { curveLengthFor, type Reading, readForCoverage } from '../../evaluation/coverage/reading.ts';
import { measureCoverage } from '../../evaluation/coverage/run.ts';
import type { Coverage, CoverageOptions, CoverageSettings } from '../../evaluation/coverage/types.ts';
import type { ProgressListener } from '../../progress.ts';
import { throttle } from '../throttle.ts';
import type { LabCorpus } from './corpus.ts';
import { LabApi } from './lab-api.ts';

export class CoverageApi extends LabApi {
  /** Tagging takes most of the time, and most settings do not change it. */
  #last?: { key: string; reading: Reading };

  async measure(
    corpus: LabCorpus,
    settings: CoverageOptions & CoverageSettings,
    report: ProgressListener,
  ): Promise<Coverage> {
    const options = { ...settings, onProgress: throttle(report) };
    const { indexers, answers, seed, k } = settings;
    const key = JSON.stringify([corpus.id, indexers, answers, seed, curveLengthFor(k)]);
    if (this.#last?.key !== key) {
      this.#last = {
        key,
        reading: await readForCoverage(this.keyleaf, await this.documents(corpus), options),
      };
    }
    return measureCoverage(this.#last.reading, options);
  }
}
