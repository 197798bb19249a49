import { type Analysis, Gap, WordClass } from './analysis.ts';
import { fold, respell } from './folding.ts';
import { Shape } from './words.ts';

/** A token's lemma in its writer's spelling. A capital that only starts a sentence is dropped. */
export function lemmaAsWritten(analysis: Analysis, token: number): string {
  const { forms, language } = analysis.analyzer;
  let form = forms[analysis.form[token]];
  // `STRASSE` and `Strasse` may stand for `Straße`, but not the other way round.
  if (form.shape === Shape.Capitals || (language.capitalisesNouns && form.key.includes('ss'))) {
    const termId = analysis.term[token];
    for (let at = token; at >= 0 && !form.text.includes('ß'); at = analysis.term.indexOf(termId, at + 1)) {
      const other = forms[analysis.form[at]];
      if (other.text.includes('ß') || (form.shape === Shape.Capitals && other.shape !== form.shape))
        form = other;
    }
  }
  const lemma = form.base.key === form.key ? form.text : respell(form.text, fold(form.base.key));
  const hasIdleCapital = analysis.wordClass[token] === WordClass.Noun || analysis.gap[token] >= Gap.Sentence;
  const isCommonNoun = hasIdleCapital && form.listed && form.capitalShare < 4 && lemma.length > 1;
  const dropsCapital = form.shape === Shape.Capitalised && isCommonNoun && !language.capitalisesNouns;
  return dropsCapital && /^[\p{L}-]+$/u.test(lemma) ? lemma.toLowerCase() : lemma;
}
