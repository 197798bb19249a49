import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type Analysis, isNounOrName, WordClass } from '../src/text/analysis.ts';
import { lemmaAsWritten } from '../src/text/display.ts';
import { fold } from '../src/text/folding.ts';
import type { LanguageCode } from '../src/text/languages.ts';

interface GoldWord {
  start: number;
  end: number;
  lemma: string;
  wordClass: WordClass;
}

export interface GoldSentence {
  text: string;
  words: GoldWord[];
}

const TREEBANKS: Record<LanguageCode, string> = { en: 'en_ewt', de: 'de_gsd' };

const CLASSES: Record<string, WordClass> = {
  NOUN: WordClass.Noun,
  PROPN: WordClass.Name,
  VERB: WordClass.Verb,
  AUX: WordClass.Verb,
  ADJ: WordClass.Adjective,
  ADV: WordClass.Adverb,
};

/** Universal Dependencies sentences, with each word's place in the text. Punctuation is left out. */
export function readTreebank(dataFolder: string, lang: LanguageCode, split: 'dev' | 'test'): GoldSentence[] {
  const file = readFileSync(join(dataFolder, 'treebanks', `${TREEBANKS[lang]}-ud-${split}.conllu.gz`));
  return gunzipSync(file)
    .toString()
    .trim()
    .split('\n\n')
    .map((block) => {
      const text = /^# text = (.*)$/m.exec(block)?.[1] ?? '';
      const words: GoldWord[] = [];
      let position = 0;
      let contractionEnd = 0;
      for (const [id, form, lemma, tag] of block.split('\n').map((line) => line.split('\t'))) {
        // The parts of German `im` (`in`, `dem`) are not in the text; those of English `don't` are.
        if (/^\d+-/.test(id)) contractionEnd = text.indexOf(form, position) + form.length;
        const start = /^\d+$/.test(id) ? text.indexOf(form, position) : -1;
        if (start < 0 || (position < contractionEnd && start >= contractionEnd)) continue;
        position = start + form.length;
        if (tag !== 'PUNCT')
          words.push({ start, end: position, lemma, wordClass: CLASSES[tag] ?? WordClass.Function });
      }
      return { text, words };
    });
}

/** What a tagger says of the word at some place in a sentence. */
export type Reading = (word: GoldWord) => { isNoun: boolean; lemma: string } | undefined;

/** The treebanks split some words at hyphens; each part then gets the class of the whole, and its part of the lemma. */
export function readingOf(analysis: Analysis): Reading {
  const { text, start, end, wordClass } = analysis;
  return (word) => {
    const token = start.findIndex((tokenStart, index) => tokenStart <= word.start && word.start < end[index]);
    if (token < 0) return undefined;
    const lemma = lemmaAsWritten(analysis, token);
    const part = text.slice(start[token], word.start).split('-').length - 1;
    const isWhole = start[token] === word.start && end[token] <= word.end;
    return {
      isNoun: isNounOrName(wordClass[token]),
      lemma: isWhole ? lemma : (lemma.split('-')[part] ?? lemma),
    };
  };
}

/** F1 of finding nouns and names, and the share of the found ones whose lemma is right, both × 100. */
export function scoreWordClasses(
  sentences: GoldSentence[],
  read: (text: string) => Reading,
): { f1: number; lemmas: number } {
  let [gold, found, right, rightLemmas] = [0, 0, 0, 0];
  for (const { text, words } of sentences) {
    const reading = read(text);
    for (const word of words) {
      const guess = reading(word);
      if (isNounOrName(word.wordClass)) gold++;
      if (guess?.isNoun) found++;
      if (!guess?.isNoun || !isNounOrName(word.wordClass)) continue;
      right++;
      if (fold(guess.lemma) === fold(word.lemma)) rightLemmas++;
    }
  }
  return { f1: (200 * right) / (gold + found), lemmas: (100 * rightLemmas) / right };
}
