import { drawSheets, type RatingOptions, type RatingSheet } from '../../evaluation/rating.ts';
import type { ProgressListener } from '../../progress.ts';
import { throttle } from '../throttle.ts';
import type { LabCorpus } from './corpus.ts';
import { LabApi } from './lab-api.ts';

export class RatingApi extends LabApi {
  async draw(corpus: LabCorpus, options: RatingOptions, report: ProgressListener): Promise<RatingSheet[]> {
    return drawSheets(this.keyleaf, await this.documents(corpus), options, throttle(report));
  }
}
