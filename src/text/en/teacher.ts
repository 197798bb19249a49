import nlp from 'compromise/two';
import { WordClass } from '../analysis.ts';
import { type ClassTags, tagWith } from '../compromise.ts';
import { wordSet } from '../folding.ts';
import type { Teacher, WordEvidence } from '../teacher.ts';

const CLASS_TAGS: ClassTags = [
  ['Pronoun', WordClass.Function],
  ['Value', WordClass.Number],
  ['Demonym', WordClass.Adjective],
  ['ProperNoun', WordClass.Name],
  ['Acronym', WordClass.Name],
  ['Noun', WordClass.Noun],
  ['Verb', WordClass.Verb],
  ['Adjective', WordClass.Adjective],
  ['Adverb', WordClass.Adverb],
  ['Date', WordClass.Name],
];

const SINGULAR_ENDING = /(?:ss|us|is)$/;
/** Singulars that look plural, and plurals that mean something else without their `s`. */
const UNCHANGING =
  wordSet(`news series species means lens gas bias atlas canvas arms goods media data people opera agenda
  thanks regards troops earnings savings clothes pants trousers jeans scissors surroundings premises headquarters
  proceedings feces diabetes herpes measles rabies chaos cosmos`);
const PEOPLE_OR_DAYS = /(?:an|ist|crat|ite|[^r]i|im|ab|jew|day)s$/;
/** Fields of study, as against `topics` and `metrics`. */
const SCIENCE =
  /(?:phys|mathemat|econom|polit|genet|linguist|dynam|statist|mechan|electron|robot|graph|opt|eth|log|semant|analyt|genom|informat|athlet|acoust|kinet|ist|naut)ics$/;

/** compromise's lemma where the corpus bears it out, else the commonest word that the plural could come from. */
function baseForm(key: string, { capitalShare, taggedLemma, countOf }: WordEvidence): string {
  if ((key.length < 4 && key !== 'men' && key !== 'ads') || UNCHANGING.has(key)) return key;
  const isName = capitalShare > 0.9;
  if (isName)
    return PEOPLE_OR_DAYS.test(key) && countOf(key.slice(0, -1)) > countOf(key) ? key.slice(0, -1) : key;
  if (SINGULAR_ENDING.test(key) || (SCIENCE.test(key) && !/(?:character|heur)istics$/.test(key))) return key;
  if (!key.endsWith('s')) {
    const isIrregular = taggedLemma && /(?:men|ice|eet|eeth|eese|dren|[^e]a|i|ae)$/.test(key);
    return isIrregular && countOf(taggedLemma) > 0 ? taggedLemma : key;
  }
  const guesses = [
    key.slice(0, -1),
    key.replace(/ies$/, 'y'),
    key.replace(/(?<=[sxzo]|[cs]h)es$/, ''),
    key.replace(/(?<=[lai]|ar)ves$/, key.endsWith('ives') ? 'fe' : 'f'),
    key.replace(/(?<=[yeo]|cri|pha)ses$/, 'sis'),
    key.replace(/(?<=[rd])ices$/, key.endsWith('trices') ? 'ix' : 'ex'),
  ].filter((guess) => guess !== key);
  const weight = (guess: string): number => countOf(guess) * (guess === taggedLemma ? 20 : 1);
  const best = guesses.reduce((first, second) => (weight(second) > weight(first) ? second : first));
  if (countOf(best) > 0) return best;
  return taggedLemma ?? key;
}

const MONTH = 'January|February|March|April|May|June|July|August|September|October|November|December';

export const teacher: Teacher = {
  tag: (sentence) => tagWith(nlp, CLASS_TAGS, sentence),
  describe: (key, evidence) => ({ base: baseForm(key, evidence) }),
  isPlainName: (capitalShare) => capitalShare > 0.9,
  nonTopicTitle: new RegExp(
    `^(?:Lists? of|Index of|Outline of|Glossary of|As of|\\d{4}s? in) |\\(disambiguation\\)$|^(?:\\d+ )?(?:${MONTH})(?: \\d+)?$|^\\d+s?(?: BCE?)?$|^\\d+\\w\\w [Cc]entury`,
  ),
  rootCategories: ['Main topic classifications', 'Fundamental categories', 'Fundamental'],
};
