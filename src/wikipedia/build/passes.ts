import type { ProgressListener } from '../../progress.ts';
import { Analyzer } from '../../text/analyzer.ts';
import type { Language } from '../../text/languages.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Spool } from './scratch.ts';

const MOST_FORMS = 400_000;
const RECORDS_PER_REPORT = 100;

/** An analyzer remembers every word that it meets, so over a whole dump it is replaced from time to time. */
export function forgetfulAnalyzer(language: Language, lexicon: Lexicon): () => Analyzer {
  let analyzer = new Analyzer(language, lexicon);
  return () => {
    if (analyzer.forms.length > MOST_FORMS) analyzer = new Analyzer(language, lexicon);
    return analyzer;
  };
}

/** One reading of a spool, with progress. */
export function readAll<Record>(
  spool: Spool<Record>,
  stage: string,
  onProgress: ProgressListener,
  visit: (record: Record, index: number) => void,
): void {
  let done = 0;
  for (const record of spool) {
    visit(record, done++);
    if (done % RECORDS_PER_REPORT === 0) onProgress({ stage, done, total: spool.length });
  }
  onProgress({ stage, done, total: done });
}
