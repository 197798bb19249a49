import { html, type TemplateResult } from 'lit';
import { DEFAULT_TOP } from '../../../indexers/contract.ts';
import type { TfidfTrace, TracedTerm } from '../../../indexers/tfidf.ts';
import { IDF_VARIANTS, type IdfName } from '../../../indexers/tfidf-settings.ts';
import type { Span } from '../../../text/analysis.ts';
import { formatCount } from '../../shared/format.ts';
import { checkField, selectField } from '../controls.ts';
import { type Column, step } from './parts.ts';
import type { Bench } from './settings.ts';

const IDF_OWNERS: [IdfName, string][] = [
  ['plain', 'Thesis'],
  ['smoothed', 'Thesis, smoothed'],
  ['positive', 'Keyleaf'],
];

export const TFIDF_ANSWERS = {
  'What is TF × IDF?':
    'A word makes a good keyword if this text uses it often (term frequency, TF) and few others use it at all (inverse document frequency, IDF). The score is the two multiplied.',
  'Why only nouns, and why lemmas?':
    'Verbs and adjectives rarely name a topic: switch the filter off and see which climb. Lemmas count “Tuesday” and “Tuesdays” as one word, so that a rare form does not pass for a rare word.',
  'Why three formulas for IDF?':
    'ln(N ÷ df) divides by zero for a word that the corpus lacks, so that word is left out: try your own text. Adding 1 to df mends that, but puts a word that is in every document below zero. Keyleaf adds another 1, so that even a corpus of one document gives an order.',
};

export function tfidfControls({ settings, change }: Bench): TemplateResult {
  const formulas = IDF_OWNERS.map(
    ([name, owner]) => [name, `${owner}: ${IDF_VARIANTS[name].written('N', 'df')}`] as const,
  );
  return html`${selectField('IDF', formulas, settings.idf, (idf) => change({ idf }))}
    ${checkField('Nouns and names only', settings.nounsOnly, (nounsOnly) => change({ nounsOnly }))}
    ${checkField('Lemmas', settings.lemmas, (lemmas) => change({ lemmas }))}`;
}

export function tfidfInstrument(
  { documents, tokens, counted, distinct, terms }: TfidfTrace,
  { settings, picked, pick }: Bench,
  textCard: (heading: string, note: string, spans: Span[]) => TemplateResult,
): TemplateResult {
  const chosen = terms[picked.term ?? -1] as TracedTerm | undefined;
  const choose = (term: TracedTerm): void => pick(term === chosen ? {} : { term: terms.indexOf(term) });
  const term: Column<TracedTerm> = { title: 'Term', value: ({ label }) => label };
  const tf: Column<TracedTerm> = { title: 'TF', value: (row) => row.tf };
  const idf: Column<TracedTerm> = { title: 'IDF', value: (row) => row.idf };
  const choice = { chosen, choose };
  const kept = `${formatCount(counted.length, 'word')} of ${tokens} are counted, as ${formatCount(distinct, settings.lemmas ? 'lemma' : 'different form')}.`;
  return html`<div class="columns pairs">
    ${textCard('1. Choose the words', `${kept} ${chosen ? `“${chosen.label}” is marked.` : 'They are marked.'}`, chosen?.spans ?? counted)}
    ${step(
      '2. Count them here',
      `TF = count ÷ ${counted.length}. Choose a term to find it in the text.`,
      [term, { title: 'Count', value: ({ uses }) => uses }, { ...tf, bar: 'relative' }],
      [...terms].sort((first, second) => second.uses - first.uses),
      { choice },
    )}
    ${step(
      '3. Count them elsewhere',
      `IDF = ${IDF_VARIANTS[settings.idf].written(documents, 'df')}, where df of the corpus's ${formatCount(documents, 'document')} have the term.`,
      [term, { title: 'df', value: ({ documentCount }) => documentCount }, { ...idf, bar: 'relative' }],
      [...terms].sort((first, second) => first.documentCount - second.documentCount),
      { choice },
    )}
    ${step(
      '4. Multiply and rank',
      'The first ten above zero are the keywords. A lone small letter scores 0.',
      [term, tf, idf, { title: 'TF × IDF', value: ({ score }) => score, bar: 'relative' }],
      terms,
      { choice, isFaint: (row) => row.score <= 0 || terms.indexOf(row) >= DEFAULT_TOP },
    )}
  </div>`;
}
