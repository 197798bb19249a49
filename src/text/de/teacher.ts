import nlp from 'de-compromise';
import { WordClass } from '../analysis.ts';
import { withoutJoints } from '../compounds.ts';
import { type ClassTags, tagWith } from '../compromise.ts';
import { fold } from '../folding.ts';
import type { TaggedWord, Teacher, WordEvidence, WordGrammar } from '../teacher.ts';
import { Grammar } from './grammar.ts';
import { language } from './language.ts';
import { type NounReading, readNoun } from './nouns.ts';

const CLASS_TAGS: ClassTags = [
  ['Pronoun', WordClass.Function],
  ['Value', WordClass.Number],
  ['Noun', WordClass.Noun],
  ['Verb', WordClass.Verb],
  ['Adjective', WordClass.Adjective],
  ['Adverb', WordClass.Adverb],
];

const ADJECTIVE_ENDINGS = ['e', 'en', 'er', 'es', 'em'];
const ADJECTIVE_SUFFIX = /(?:isch|lich|ig|bar|sam|haft|los|end|iv|ell|al|är|ös|iert)$/;
const LONG_MODIFIER = 7;

/** de-compromise hardly tells names from nouns. A noun that the dictionary cannot read is taken for a name. */
function tag(sentence: string): TaggedWord[] {
  return tagWith(nlp, CLASS_TAGS, sentence).map((word) => {
    const isName =
      word.wordClass === WordClass.Noun && !readNoun(fold(word.text), (start) => start.length > 3);
    return isName ? { ...word, wordClass: WordClass.Name } : word;
  });
}

/** The dictionary decides for nouns, and the corpus for adjectives and names: de-compromise's lemmas are too often wrong. */
function describe(key: string, evidence: WordEvidence): WordGrammar {
  const { capitalShare, countOf } = evidence;
  const adjective = adjectiveStem(key, evidence);
  const isListedNoun = capitalShare > 0.7 && readNoun(key, () => false) !== undefined;
  if (adjective && !isListedNoun && (capitalShare < 0.5 || /(?:isch|lich)$/.test(adjective)))
    return { base: adjective };
  if (capitalShare < 0.1) return { base: key };
  if (/[^sp]innen$/.test(key) && key.length > 8)
    return { base: key.slice(0, -3), grammar: Grammar.Feminine | Grammar.Plural };
  const isGenitive = /[^su]s$/.test(key) && key.length > 4 && countOf(key.slice(0, -1)) > 2 * countOf(key);
  return asNoun(key, evidence) ?? { base: isGenitive ? key.slice(0, -1) : key };
}

function asNoun(key: string, { countOf, determinerShare }: WordEvidence): WordGrammar | undefined {
  const isWord = (start: string): boolean =>
    start.length >= LONG_MODIFIER ||
    [...withoutJoints(start, language.compoundJoints), `${start}en`, `${start}e`].some(
      (word) => word.length >= 3 && countOf(word) > 2,
    );
  const noun = readNoun(key, isWord);
  if (!noun) return undefined;
  const { lemma, grammar } = likeliest(noun.readings, key.slice(noun.modifier.length), countOf);
  const base = noun.modifier + lemma;
  // `Thüringen` is no plural of `Thüring`: a word this common would have its singular in the corpus too.
  const isName =
    noun.modifier && noun.modifier.length < LONG_MODIFIER && countOf(base) === 0 && countOf(key) >= 8;
  // Nor is `Sachsen` one of `Sachse`: it is far commoner, and takes no article.
  const isPlace = key.endsWith('en') && determinerShare < 0.1 && countOf(key) > 5 * (countOf(base) + 5);
  return isName || isPlace ? undefined : { base, grammar };
}

/** `Essen` is itself and not the plural of `Esse`; `Fragen` is the plural of `Frage`. */
function likeliest(readings: NounReading[], form: string, countOf: WordEvidence['countOf']): NounReading {
  const weight = ({ lemma }: NounReading): number =>
    (countOf(lemma) + 1) * (lemma === form && form.endsWith('n') ? 0.2 : 1);
  return readings.reduce((first, second) => (weight(second) > weight(first) ? second : first));
}

/** The word without its case ending, if the corpus has it with other such endings, or its suffix is an adjective's. */
function adjectiveStem(key: string, { countOf }: WordEvidence): string | undefined {
  const stem = key.replace(/e[mnrs]?$/, '');
  if (stem === key || stem.length < 3) return undefined;
  const attested = ADJECTIVE_ENDINGS.filter((ending) => countOf(stem + ending) > 0).length;
  // Verbs and nouns have the other three endings too: `stelle`, `stellen`, `Steller`.
  const isDeclined = attested >= 3 && countOf(`${stem}es`) + countOf(`${stem}em`) > countOf(key) / 100;
  return isDeclined || ADJECTIVE_SUFFIX.test(stem) || (attested === 2 && /^(?:\w*ge|be|ver)\w+t$/.test(stem))
    ? stem
    : undefined;
}

const MONTH = 'Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember';

export const teacher: Teacher = {
  tag,
  describe,
  isPlainName: () => false,
  nonTopicTitle: new RegExp(
    `^(?:Liste|Nekrolog) |\\(Begriffsklärung\\)$|^(?:\\d+\\. )?(?:${MONTH})(?: \\d+)?$|^\\d+(?:er)?(?: v\\. Chr\\.)?$|^\\d+\\. Jahrhundert`,
  ),
  rootCategories: ['Sachsystematik', '!Hauptkategorie'],
};
