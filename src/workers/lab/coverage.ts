import { topicCoverage } from '../../evaluation/coverage/run.ts';
import type { Coverage, CoverageOptions } from '../../evaluation/coverage/types.ts';
import type { ProgressListener } from '../../progress.ts';
import { throttle } from '../throttle.ts';
import type { LabCorpus } from './corpus.ts';
import { LabApi } from './lab-api.ts';

export class CoverageApi extends LabApi {
  async measure(corpus: LabCorpus, options: CoverageOptions, report: ProgressListener): Promise<Coverage> {
    const onProgress = throttle(report);
    return topicCoverage(this.source, await this.documents(corpus), { ...options, onProgress });
  }
}
