// Fits the tagger's weights to a treebank's dev file: npm run train:tagger -- DATA_FOLDER LANG
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom, shuffle } from '../src/learn/random.ts';
import { WordClass } from '../src/text/analysis.ts';
import { Analyzer, forEachSentence } from '../src/text/analyzer.ts';
import type { LanguageCode } from '../src/text/languages.ts';
import { type Coach, TAGGER_CLASSES, TAGGER_ROWS } from '../src/text/tagger.ts';
import { checkoutEngine } from './data.ts';
import { type GoldSentence, readingOf, readTreebank, scoreWordClasses } from './treebank.ts';

const EPOCHS = 12;
const STEP = 0.15;
const DECAY = 0.004;
/** Weights are stored as whole multiples of one eighth. */
const WEIGHT_SCALE = 8;

interface Lesson {
  rows: number[];
  wordClass: number;
}

function lessonsOf(analyzer: Analyzer, { text, words }: GoldSentence): Lesson[] {
  const analysis = analyzer.tokenize(text);
  const lessons: Lesson[] = [];
  const coach: Coach = (token, rows) => {
    const gold = words.findLast(({ start }) => start >= analysis.start[token] && start < analysis.end[token]);
    if (gold) lessons.push({ rows, wordClass: gold.wordClass });
    return gold?.wordClass ?? WordClass.Function;
  };
  forEachSentence(analysis, (first, end) => analyzer.tagger.tagSentence(analysis, first, end, coach));
  return lessons;
}

/** Softmax regression by AdaGrad. */
function fitWeights(lessons: Lesson[]): number[] {
  const weights = new Float64Array(TAGGER_ROWS * TAGGER_CLASSES);
  const squares = new Float64Array(weights.length).fill(1);
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { rows, wordClass } of shuffle(lessons, random)) {
      const odds = Array.from({ length: TAGGER_CLASSES }, (_, option) =>
        Math.exp(rows.reduce((sum, row) => sum + weights[row * TAGGER_CLASSES + option], 0)),
      );
      const total = odds.reduce((sum, value) => sum + value);
      for (const row of rows) {
        for (let option = 0; option < TAGGER_CLASSES; option++) {
          const cell = row * TAGGER_CLASSES + option;
          const gradient = odds[option] / total - Number(option === wordClass) + DECAY * weights[cell];
          squares[cell] += gradient ** 2;
          weights[cell] -= (STEP * gradient) / Math.sqrt(squares[cell]);
        }
      }
    }
  }
  return Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE));
}

const [dataFolder, lang] = process.argv.slice(2) as [string, LanguageCode];
const analyzer = await checkoutEngine().resources(lang).analyzer();
const sentences = readTreebank(dataFolder, lang, 'dev');
const train = (some: GoldSentence[]): number[] =>
  fitWeights(some.flatMap((sentence) => lessonsOf(analyzer, sentence)));

const isHeldOut = (index: number): boolean => Math.floor(index / 20) % 5 === 0;
const trial = new Analyzer(
  { ...analyzer.language, taggerWeights: train(sentences.filter((_, index) => !isHeldOut(index))) },
  analyzer.lexicon,
);
console.log(
  'On a held-out fifth:',
  scoreWordClasses(
    sentences.filter((_, index) => isHeldOut(index)),
    (text) => readingOf(trial.analyze(text)),
  ),
);
writeFileSync(
  join(import.meta.dirname, `../src/text/${lang}/tagger-weights.json`),
  `${JSON.stringify(train(sentences))}\n`,
);
