export interface ExportedTopic {
  label: string;
  uri?: string;
  score?: number;
}

export interface ExportedDocument {
  id: string;
  title: string;
  text: string;
  topics: ExportedTopic[];
}

type Writer = (documents: Iterable<ExportedDocument>) => Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

interface ExportKind {
  title: string;
  summary: string;
  fileName: string;
  type: string;
  /** The writer and its libraries are loaded on first use. */
  load(): Promise<Writer>;
}

export const EXPORT_FORMATS = {
  csv: {
    title: 'CSV',
    summary: 'One row for each document, for a spreadsheet.',
    fileName: 'keyleaf.csv',
    type: 'text/csv',
    load: async () => (await import('./csv.ts')).csvWriter(','),
  },
  'csv-semicolons': {
    title: 'CSV with semicolons',
    summary: 'For Excel where the decimal sign is a comma, as in Germany.',
    fileName: 'keyleaf.csv',
    type: 'text/csv',
    load: async () => (await import('./csv.ts')).csvWriter(';'),
  },
  jsonl: {
    title: 'JSON Lines',
    summary: 'One object for each document, for scripts and for Keyleaf.',
    fileName: 'keyleaf.jsonl',
    type: 'application/x-ndjson',
    load: async () => writeJsonLines,
  },
  maui: {
    title: 'Maui',
    summary: 'A zip with a .txt and a .key file for each document.',
    fileName: 'keyleaf-maui.zip',
    type: 'application/zip',
    load: async () => (await import('./folders.ts')).writeMaui,
  },
  annif: {
    title: 'Annif',
    summary: 'A zip with a .txt and a .tsv file of URIs and labels for each document.',
    fileName: 'keyleaf-annif.zip',
    type: 'application/zip',
    load: async () => (await import('./folders.ts')).writeAnnif,
  },
} satisfies Record<string, ExportKind>;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

/** The bytes of one file, in pieces. */
export async function* exportDocuments(
  format: ExportFormat,
  documents: Iterable<ExportedDocument>,
): AsyncGenerator<Uint8Array> {
  const write: Writer = await EXPORT_FORMATS[format].load();
  yield* write(documents);
}

function* writeJsonLines(documents: Iterable<ExportedDocument>): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  for (const { id, title, text, topics } of documents) {
    const list = (field: keyof ExportedTopic): unknown[] | undefined =>
      topics.some((topic) => topic[field] !== undefined) ? topics.map((topic) => topic[field]) : undefined;
    const record = { id, title, text, topics: list('label') ?? [], uris: list('uri'), scores: list('score') };
    yield encoder.encode(`${JSON.stringify(record)}\n`);
  }
}
