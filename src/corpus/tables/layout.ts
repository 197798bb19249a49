export const TABLE_EXTENSIONS = ['csv', 'tsv', 'tab', 'xlsx', 'json', 'jsonl', 'ndjson'];

/** How a table's rows become documents. Columns go by name, in any letter case. */
export interface TableLayout {
  /** Counts the rows that are not empty, from 1. With 0 the columns are `Column 1` and so on. JSON has none. */
  headerRow?: number;
  /** Joined as paragraphs. */
  text: string[];
  title?: string;
  topics: string[];
  id?: string;
  split?: string;
  /** What stands between the topics in one cell. Empty if a cell is one topic. */
  separator: string;
}

/** A row or a JSON object. */
export interface Entry {
  /** By column name, in lower case. */
  fields: Map<string, unknown>;
  /** For messages: "line 3". */
  place: string;
  /** Makes the id of a document that has none. */
  number: number;
}

export interface Table {
  columns: string[];
  headerRow?: number;
  /** The first entries, to guess from. */
  sample: Entry[];
  /** All of them, the sample included. */
  entries: AsyncIterable<Entry>;
  /** It lists concepts, not documents. */
  isVocabulary?: boolean;
}
