import { type Analysis, Gap } from './analysis.ts';
import { PhraseKey } from './phrase-key.ts';
import { Shape } from './words.ts';

/**
 * Visits each run of up to `longest` tokens inside a segment that starts and ends with a content word,
 * leftmost first, then shortest first. Runs of numbers and dates alone are left out. `key` is reused.
 */
export function forEachNgram(
  analysis: Analysis,
  longest: number,
  visit: (first: number, end: number, key: PhraseKey) => void,
): void {
  const { length, form, gap } = analysis;
  const { forms } = analysis.analyzer;
  const key = new PhraseKey();
  for (let first = 0; first < length; first++) {
    if (forms[form[first]].base.stop) continue;
    key.clear();
    let hasSubstance = false;
    for (let last = first; last < length && last - first < longest; last++) {
      if (last > first && gap[last] !== Gap.Space) break;
      const { base, shape } = forms[form[last]];
      key.append(base.phraseKey);
      if (base.stop) continue;
      hasSubstance ||= shape !== Shape.Number && !base.calendar;
      if (hasSubstance) visit(first, last + 1, key);
    }
  }
}
