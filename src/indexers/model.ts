import * as v from 'valibot';
import { KeyleafError } from '../errors.ts';
import { gunzip, gzip } from '../gzip.ts';
import { INDEXER_NAMES, type IndexerName, loadIndexer } from './registry.ts';

const FORMAT = 'keyleaf-model';
const VERSION = 1;

/** What training gives: plain JSON, the same in the page and on the command line. */
export interface Model {
  format: typeof FORMAT;
  version: typeof VERSION;
  indexer: IndexerName;
  data: unknown;
}

const HeaderSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const ModelSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  indexer: v.string(),
  data: v.unknown(),
});

export function createModel(indexer: IndexerName, data: unknown): Model {
  return { format: FORMAT, version: VERSION, indexer, data };
}

/** Gzipped JSON. Gzip's CRC-32 is the file's checksum. */
export function encodeModel(model: Model): Promise<Uint8Array> {
  return gzip(JSON.stringify(model));
}

export async function decodeModel(bytes: Uint8Array): Promise<Model> {
  const subject = 'The model file';
  const hasGzipMagic = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const file = hasGzipMagic ? await decodeGzippedJson(bytes, v.unknown(), subject) : undefined;
  if (!v.is(HeaderSchema, file)) {
    throw new KeyleafError('This is not a Keyleaf model file. Choose a file that training wrote.');
  }
  if (file.version > VERSION) {
    throw new KeyleafError('This model was made by a newer Keyleaf. Update Keyleaf, or train it again.');
  }
  const { indexer, data } = checked(file, ModelSchema, subject);
  const name = INDEXER_NAMES.find((known) => known === indexer);
  if (!name) {
    throw new KeyleafError(`This model is for the indexer "${indexer}", which needs a newer Keyleaf.`);
  }
  return createModel(name, checked(data, (await loadIndexer(name)).schema, subject));
}

/** `subject` opens the error message: "The bundled ranker". */
export async function decodeGzippedJson<T>(
  bytes: Uint8Array,
  schema: v.GenericSchema<T>,
  subject: string,
): Promise<T> {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(await gunzip(bytes)));
  } catch (cause) {
    throw new KeyleafError(`${subject} is damaged, cut short or of another kind. Get a fresh copy.`, {
      cause,
    });
  }
  return checked(value, schema, subject);
}

/** Gives back the value itself, because valibot's copy drops keys such as `__proto__` and `constructor`. */
function checked<T>(value: unknown, schema: v.GenericSchema<T>, subject: string): T {
  const { issues } = v.safeParse(schema, value, { abortEarly: true });
  if (!issues) return value as T;
  const path = v.getDotPath(issues[0]);
  throw new KeyleafError(`${subject} is damaged${path ? ` at "${path}"` : ''}. Get a fresh copy.`, {
    cause: issues[0].message,
  });
}
