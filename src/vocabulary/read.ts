import { decodeText } from '../corpus/decode.ts';
import type { InputFile } from '../corpus/input-file.ts';
import { type FileKind, requireFormat } from '../corpus/read.ts';
import { KeyleafError } from '../errors.ts';
import type { ProgressListener } from '../progress.ts';
import type { Concept, Vocabulary } from './vocabulary.ts';

interface VocabularyFormat extends FileKind {
  load(): Promise<{ read(text: AsyncIterable<string>, name: string): Promise<Concept[]> }>;
}

export const VOCABULARY_FORMATS: VocabularyFormat[] = [
  { extensions: ['ttl', 'nt', 'n3'], load: () => import('./formats/turtle.ts') },
  { extensions: ['rdf', 'xml', 'owl', 'skos'], load: () => import('./formats/rdf-xml.ts') },
  { extensions: ['tsv', 'csv', 'txt', ''], load: () => import('./formats/table.ts') },
];

/** Progress counts the file's bytes, of `file.size` where it has one. */
export async function readVocabulary(
  file: InputFile & { size?: number },
  onProgress?: ProgressListener,
): Promise<Vocabulary> {
  const { name, isUnpacked } = file;
  const { read } = await requireFormat(name, VOCABULARY_FORMATS).load();
  let done = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      done += chunk.length;
      onProgress?.({ stage: 'Reading the vocabulary', done, total: file.size });
      controller.enqueue(chunk);
    },
  });
  const concepts = await read(
    decodeText({ name, isUnpacked, stream: () => file.stream().pipeThrough(counter) }),
    name,
  );
  if (concepts.length > 0) return { concepts };
  throw new KeyleafError(
    `${name} has no concepts with labels. A vocabulary is SKOS, a table of URIs and labels, or one term a line.`,
  );
}
