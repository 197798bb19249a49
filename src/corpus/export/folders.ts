import { makeZip } from 'client-zip';
import { readBytes } from '../input-file.ts';
import type { ExportedDocument, ExportedTopic } from './formats.ts';

/** At four bytes each, with a number and an extension, within the 255 bytes that file systems allow. */
const MAX_NAME_CHARACTERS = 58;
const DOCUMENT_EXTENSION = /\.(txt|text|md|html?|pdf|docx|xml)$/i;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

const oneLine = (label: string): string => label.replace(/\s+/g, ' ');

export function writeMaui(documents: Iterable<ExportedDocument>): AsyncIterable<Uint8Array> {
  return writeFolder(documents, 'key', ({ label }) => oneLine(label));
}

export function writeAnnif(documents: Iterable<ExportedDocument>): AsyncIterable<Uint8Array> {
  return writeFolder(documents, 'tsv', ({ label, uri }) =>
    uri ? `<${uri.replace(/\s/g, encodeURIComponent)}>\t${oneLine(label)}` : oneLine(label),
  );
}

/** Neither program has a place for a title, so it becomes the text's first paragraph. */
function writeFolder(
  documents: Iterable<ExportedDocument>,
  extension: string,
  formatTopic: (topic: ExportedTopic) => string,
): AsyncIterable<Uint8Array> {
  function* files(): Generator<{ name: string; input: Uint8Array }> {
    const encoder = new TextEncoder();
    const nameOf = createNamer();
    for (const { id, title, text, topics } of documents) {
      const name = nameOf(id);
      yield { name: `${name}.txt`, input: encoder.encode(`${[title, text].filter(Boolean).join('\n\n')}\n`) };
      yield {
        name: `${name}.${extension}`,
        input: encoder.encode(topics.map((topic) => `${formatTopic(topic)}\n`).join('')),
      };
    }
  }
  // Unlike fflate, client-zip writes Zip64, which more than 65,535 files need.
  return readBytes({ name: 'The export', stream: () => makeZip(files()) });
}

/** Names that any system can unpack, that stay in their folder, and that differ in more than letter case. */
function createNamer(): (id: string) => string {
  const lastNumber = new Map<string, number>();
  return (id) => {
    const safe = id
      .normalize()
      .replace(DOCUMENT_EXTENSION, '')
      .replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '_')
      .replace(/^[_-]+/, '');
    const base =
      [...safe].slice(0, MAX_NAME_CHARACTERS).join('').replace(WINDOWS_DEVICE, '$&_') || 'document';
    let name = base;
    let number = lastNumber.get(base.toUpperCase()) ?? 1;
    while (lastNumber.has(name.toUpperCase())) name = `${base}-${++number}`;
    lastNumber.set(name.toUpperCase(), 1).set(base.toUpperCase(), number);
    return name;
  };
}
