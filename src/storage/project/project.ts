import * as v from 'valibot';
import type { Document } from '../../corpus/document.ts';
import { KeyleafError } from '../../errors.ts';
import {
  type NamedVocabulary,
  type ProjectRecord,
  type ProjectSettings,
  RecordSchema,
  type Review,
  type StoredModel,
  type Suggestions,
} from './records.ts';

/** Documents to a record in the database. Its keys depend on this, so a change is a new schema version. */
const BLOCK = 100;
const PARTS = ['settings', 'vocabulary', 'model'] as const;
const COLUMNS = ['documents', 'suggestions', 'reviews'] as const;

interface Parts {
  settings: ProjectSettings;
  vocabulary: NamedVocabulary | null;
  model: StoredModel | null;
}

interface Items {
  documents: Document;
  suggestions: Suggestions | null;
  reviews: Review | null;
}

type Columns = { [Kind in keyof Items]: Items[Kind][] };

/** A project's data, and which of it has changed. Values are replaced, never altered, so a record is a snapshot. */
export class Project {
  readonly parts: Parts = {
    settings: { name: 'My collection', banned: [], history: [], run: 0 },
    vocabulary: null,
    model: null,
  };
  /** By a document's place. */
  readonly columns: Columns = { documents: [], suggestions: [], reviews: [] };
  revision = 0;
  onChange?: () => void;
  readonly #changed = new Map<string, () => ProjectRecord>();

  /** A column's records must come in order. `subject` opens the error message. */
  static async from(records: AsyncIterable<unknown> | Iterable<unknown>, subject: string): Promise<Project> {
    const project = new Project();
    const damaged = (): KeyleafError => new KeyleafError(`${subject} is damaged. Open another copy.`);
    const parts = new Set<string>();
    for await (const record of records) {
      if (!v.is(RecordSchema, record)) throw damaged();
      if ('value' in record) {
        Object.assign(project.parts, { [record.kind]: record.value });
        parts.add(record.kind);
        continue;
      }
      const column: unknown[] = project.columns[record.kind];
      if (record.start !== column.length) throw damaged();
      for (const item of record.items) column.push(item);
    }
    const isWhole = COLUMNS.every((kind) => project.columns[kind].length === project.size);
    if (!isWhole || parts.size < PARTS.length) throw damaged();
    return project;
  }

  get size(): number {
    return this.columns.documents.length;
  }

  add(document: Document): void {
    const place = this.size;
    this.setItem('documents', place, document);
    this.setItem('suggestions', place, null);
    this.setItem('reviews', place, null);
  }

  setItem<Kind extends keyof Items>(kind: Kind, place: number, item: Items[Kind]): void {
    const column: Columns[Kind] = this.columns[kind];
    column[place] = item;
    const start = place - (place % BLOCK);
    this.#note(`${kind} ${start}`, () => this.#block(kind, start, BLOCK));
  }

  setPart<Kind extends keyof Parts>(kind: Kind, value: Parts[Kind]): void {
    this.parts[kind] = value;
    this.#note(kind, () => this.#part(kind));
  }

  configure(changes: Partial<ProjectSettings>): void {
    this.setPart('settings', { ...this.parts.settings, ...changes });
  }

  /** The whole project. */
  records(blockSize = BLOCK): ProjectRecord[] {
    const records = PARTS.map((kind) => this.#part(kind));
    for (const kind of COLUMNS) {
      for (let start = 0; start < this.size; start += blockSize)
        records.push(this.#block(kind, start, blockSize));
    }
    return records;
  }

  /** The records that have changed since the last call. */
  takeChanges(): ProjectRecord[] {
    const records = Array.from(this.#changed.values(), (record) => record());
    this.#changed.clear();
    return records;
  }

  #note(key: string, record: () => ProjectRecord): void {
    this.#changed.set(key, record);
    this.revision++;
    this.onChange?.();
  }

  #part(kind: keyof Parts): ProjectRecord {
    return { kind, value: this.parts[kind] } as ProjectRecord;
  }

  #block(kind: keyof Items, start: number, size: number): ProjectRecord {
    return { kind, start, items: this.columns[kind].slice(start, start + size) } as ProjectRecord;
  }
}
