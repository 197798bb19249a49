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

/** A run of tokens as written, on one line. */
export function phraseAsWritten(
  { analyzer, text, start, end, form }: Analysis,
  first: number,
  last: number,
): string {
  let phrase = analyzer.forms[form[first]].text;
  for (let token = first + 1; token < last; token++) {
    // Only blanks stand between the tokens of a segment, or the full stop of an abbreviation.
    const between = text[end[token - 1]] === '.' ? '. ' : start[token] > end[token - 1] ? ' ' : '';
    phrase += between + analyzer.forms[form[token]].text;
  }
  return phrase;
}
