import type { Document } from '../src/corpus/document.ts';
import type { CandidateSource } from '../src/indexers/ranking/candidates.ts';
import type { RankerData } from '../src/indexers/ranking/ranker.ts';
import { RowLayout } from '../src/indexers/ranking/rows.ts';
import { NO_TALLIES } from '../src/indexers/ranking/tallies.ts';
import {
  fillWithout,
  type LabelledRows,
  labelRows,
  stackRows,
  type TallyOptions,
  tallyOutOfFold,
} from '../src/indexers/ranking/training-set.ts';
import { type BoostingOptions, trainBoosted } from '../src/learn/boosting.ts';
import { seededRandom } from '../src/learn/random.ts';
import type { LanguageCode } from '../src/text/languages.ts';
import type { Vocabulary } from '../src/vocabulary/vocabulary.ts';
import { checkoutEngine, readCorpus } from './data.ts';

export interface Ingredient {
  corpus: string;
  /** How much each of its rows counts. */
  weight: number;
  /** At most so many documents, evenly spread. */
  most?: number;
  /** Makes its documents more like those that users bring. */
  edit?(document: Document): Document;
  vocabulary?(dataFolder: string, documents: Document[]): Vocabulary | Promise<Vocabulary>;
}

export interface Recipe {
  lang: LanguageCode;
  source: CandidateSource;
  ingredients: Ingredient[];
  /** Which tallies are worth their bytes. */
  keeps: TallyOptions['keeps'];
  /** Features with which the score may only rise (1) or fall (-1). They keep it sensible on unfamiliar text. */
  monotone: Record<string, 1 | -1>;
  boosting: Omit<BoostingOptions, 'random' | 'monotone'>;
}

/** The rows of each ingredient's training split. */
export async function prepareRecipe(
  { lang, source, ingredients }: Recipe,
  dataFolder: string,
): Promise<LabelledRows[][]> {
  const resources = checkoutEngine().resources(lang);
  const analyzer = await resources.analyzer();
  const layout = new RowLayout(source);
  const corpora: LabelledRows[][] = [];
  for (const {
    corpus,
    weight,
    most = Number.POSITIVE_INFINITY,
    vocabulary,
    edit = (document: Document): Document => document,
  } of ingredients) {
    const all = await readCorpus(dataFolder, corpus, 'train');
    const documents = all
      .filter((_, index) => index % Math.ceil(all.length / Math.min(most, all.length)) === 0)
      .map(edit);
    const find = await source.load(resources, await vocabulary?.(dataFolder, documents));
    const rows = documents.map(({ text, title, topics, annotators }) => ({
      ...labelRows({ analysis: analyzer.analyze(text, title), topics, annotators }, find, layout),
      weight,
    }));
    corpora.push(rows.filter(({ labels }) => labels.some(Boolean)));
  }
  return corpora;
}

export function fitRecipe(
  { source, keeps, monotone, boosting }: Recipe,
  corpora: LabelledRows[][],
): RankerData {
  const layout = new RowLayout(source);
  const documents = corpora.flat();
  const options: TallyOptions = { training: 'bundled', layout, keeps };
  const tallies = tallyOutOfFold(documents, options);
  // Most users' texts are like none of the corpora, so half the rows see only the tallies of the other corpora.
  for (const corpus of corpora)
    fillWithout(
      tallies,
      corpus,
      corpus.filter((_, index) => index % 2 === 1),
      options,
    );
  const ensemble = trainBoosted(stackRows(documents, layout.width), {
    ...boosting,
    monotone: layout.names.map((name) => monotone[name] ?? 0),
    random: seededRandom(1),
  });
  return {
    features: layout.names,
    ensemble,
    bundled: tallies.toData(keeps),
    own: NO_TALLIES,
  };
}
