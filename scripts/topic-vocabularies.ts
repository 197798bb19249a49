import { join } from 'node:path';
import { readVocabularyFile } from '../src/cli/vocabulary.ts';
import type { Document } from '../src/corpus/document.ts';
import { type Vocabulary, vocabularyOf } from '../src/vocabulary/vocabulary.ts';

export function agrovoc(dataFolder: string): Promise<Vocabulary> {
  return readVocabularyFile(join(dataFolder, 'vocabularies/agrovoc_en.rdf.gz'));
}

/** The topics of two or more documents. With those of only one, any rare label that matched would be right. */
export function sharedTopics(_dataFolder: string, documents: Document[]): Vocabulary {
  const uses = new Map<string, number>();
  for (const { topics } of documents) {
    for (const topic of new Set(topics.map((name) => name.toLowerCase())))
      uses.set(topic, (uses.get(topic) ?? 0) + 1);
  }
  return vocabularyOf([...uses].flatMap(([topic, count]) => (count > 1 ? topic : [])));
}
