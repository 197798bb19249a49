import { readCorpus } from '../../scripts/data.ts';
import { remember } from '../../src/indexers/resources.ts';

const corpora = new Map();

/** A corpus, or one split of it. It is read once. */
export async function corpus(data: string, name: string, split?: string) {
  const documents = await remember(corpora, name, () => readCorpus(data, name));
  return documents.filter((document) => !split || document.split === split);
}

export function wordsOf(documents): string[] {
  return documents.flatMap(({ title, text }) => `${title} ${text}`.match(/\S+\s*/g) ?? []);
}

/** The documents' words, cut into `count` texts of `length` words. */
export function textsOf(documents, length: number, count = 1) {
  const words = wordsOf(documents);
  if (words.length < length * count) throw new Error(`There are not ${length * count} words.`);
  return Array.from({ length: count }, (_, place) => ({
    title: '',
    text: words.slice(place * length, (place + 1) * length).join(''),
  }));
}
