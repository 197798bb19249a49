import { type Analysis, Gap, WordClass } from './analysis.ts';
import { fold, respell } from './folding.ts';
import { Shape } from './words.ts';

/** A token's lemma in its writer's spelling. A capital that only starts a sentence is dropped. */
export function lemmaAsWritten(analysis: Analysis, token: number): string {
  const { forms, language } = analysis.analyzer;
  let best = token;
  let form = forms[analysis.form[token]];
  // `STRASSE` and `Strasse` may stand for `Straße`, but not the other way round.
  if (form.shape === Shape.Capitals || (language.capitalisesNouns && form.key.includes('ss'))) {
    const termId = analysis.term[token];
    for (let at = token; at >= 0 && !form.text.includes('ß'); at = analysis.term.indexOf(termId, at + 1)) {
      const other = forms[analysis.form[at]];
      if (other.text.includes('ß') || (form.shape === Shape.Capitals && other.shape !== form.shape)) {
        best = at;
        form = other;
      }
    }
  }
  if (language.asKeyword) return language.asKeyword(analysis, best, best + 1, true)[0];
  const lemma = form.base.key === form.key ? form.text : respell(form.text, fold(form.base.key));
  const hasIdleCapital = analysis.wordClass[token] === WordClass.Noun || analysis.gap[token] >= Gap.Sentence;
  const isCommonNoun = hasIdleCapital && form.listed && form.capitalShare < 4 && lemma.length > 1;
  const dropsCapital = form.shape === Shape.Capitalised && isCommonNoun;
  return dropsCapital && /^[\p{L}-]+$/u.test(lemma) ? lemma.toLowerCase() : lemma;
}

/** A run of tokens as written, on one line, and in the case that a keyword has. */
export function phraseAsWritten(analysis: Analysis, first: number, last: number): string {
  const { analyzer, text, start, end, form } = analysis;
  const words = analyzer.language.asKeyword?.(analysis, first, last);
  let phrase = '';
  for (let token = first; token < last; token++) {
    // Only blanks stand between the tokens of a segment, or the full stop of an abbreviation.
    if (token > first)
      phrase += text[end[token - 1]] === '.' ? '. ' : start[token] > end[token - 1] ? ' ' : '';
    phrase += words ? words[token - first] : analyzer.forms[form[token]].text;
  }
  return phrase;
}
