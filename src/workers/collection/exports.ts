import {
  EXPORT_FORMATS,
  type ExportedDocument,
  type ExportFormat,
  exportDocuments,
} from '../../corpus/export/formats.ts';
import type { Job } from './learning.ts';
import type { OpenProject } from './open-project.ts';
import { pause } from './search.ts';

const PIECES_PER_PAUSE = 2000;

export async function exportTopics({ open, onProgress }: Job, format: ExportFormat): Promise<File> {
  const { documents } = open.project.columns;
  function* exported(): Generator<ExportedDocument> {
    for (const [place, { id, title, text }] of documents.entries()) {
      onProgress({ stage: 'Exporting', done: place, total: documents.length });
      const topics = open.labels
        .current(place)
        .map(({ topic: { label, uri }, score }) => ({ label, uri, score }));
      yield { id, title, text, topics };
    }
  }
  const { fileName, type } = EXPORT_FORMATS[format];
  return collect(exportDocuments(format, exported()), fileName, type);
}

/** Unlike an export, it keeps the language, the split and the labellers, which an experiment needs. */
export function corpusFile(open: OpenProject, which: 'current' | 'confirmed'): Promise<File> {
  function* lines(): Generator<string> {
    for (const [place, document] of open.project.columns.documents.entries()) {
      const topics = open.labels[which](place).map(({ topic }) => topic.label);
      yield `${JSON.stringify({ ...document, topics, annotators: open.annotatorsOf(place, topics) })}\n`;
    }
  }
  return collect(lines(), 'collection.jsonl', EXPORT_FORMATS.jsonl.type);
}

async function collect(
  pieces: Iterable<string> | AsyncIterable<Uint8Array>,
  name: string,
  type: string,
): Promise<File> {
  const blobs: Blob[] = [];
  const pending: BlobPart[] = [];
  for await (const piece of pieces) {
    if (pending.push(piece as BlobPart) < PIECES_PER_PAUSE) continue;
    blobs.push(new Blob(pending.splice(0)));
    await pause();
  }
  return new File([...blobs, ...pending], name, { type });
}
