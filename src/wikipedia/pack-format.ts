import { KeyleafError } from '../errors.ts';
import { gunzip, gzip } from '../gzip.ts';
import type { LanguageCode } from '../text/languages.ts';
import type { LexiconTables } from '../text/lexicon.ts';
import type { AnchorTables } from './anchors.ts';
import type { ArticleTables } from './articles.ts';
import { COLUMNS_FIT, isSoundInfo } from './pack-checks.ts';

const PACK_VERSION = 1;
const MAGIC = 0x4b504c4b; // "KLPK"
const PREAMBLE_BYTES = 12;
const ARRAY_TYPES = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array };

interface TablesByPart {
  words: LexiconTables;
  anchors: AnchorTables;
  articles: ArticleTables;
}

export type PartName = keyof TablesByPart;
export const PART_NAMES: PartName[] = ['words', 'anchors', 'articles'];

export interface PackInfo {
  /** Shared by the parts of one build, which fit only each other. */
  id: string;
  lang: LanguageCode;
  /** What the pack was built from. */
  source: string;
  credit: string;
  /** Articles with text. */
  documents: number;
  /** Those of them that have their links. */
  linkedDocuments: number;
  links: number;
  words: number;
  anchors: number;
  concepts: number;
}

export interface PackPart<Name extends PartName> {
  info: PackInfo;
  tables: TablesByPart[Name];
}

interface Header {
  name: PartName;
  info: PackInfo;
  columns: [name: string, cellBytes: keyof typeof ARRAY_TYPES, length: number][];
}

export interface ExpectedPart<Name extends PartName> {
  name: Name;
  lang: LanguageCode;
  packId?: string;
}

export function partPath(lang: LanguageCode, name: PartName): string {
  return `packs/${lang}/${name}.pack`;
}

const aligned = (bytes: number): number => Math.ceil(bytes / 4) * 4;

/** Gzip around: magic, version, header length, a JSON header, then each column, all on four-byte boundaries. */
export function encodePart<Name extends PartName>(
  name: Name,
  { info, tables }: PackPart<Name>,
): Promise<Uint8Array> {
  const columns: [string, Uint8Array | Uint16Array | Uint32Array][] = Object.entries(tables);
  const layout = columns.map(([column, cells]) => [column, cells.BYTES_PER_ELEMENT, cells.length]);
  const header = new TextEncoder().encode(JSON.stringify({ name, info, columns: layout }));
  const blocks = [
    Uint32Array.of(MAGIC, PACK_VERSION, header.length),
    header,
    ...columns.map(([, cells]) => cells),
  ];
  return gzip(
    ...blocks.flatMap(({ buffer, byteOffset, byteLength }) => [
      new Uint8Array(buffer, byteOffset, byteLength),
      new Uint8Array(aligned(byteLength) - byteLength),
    ]),
  );
}

/** Opens any part of any pack. `file` is its name in messages. */
export async function decodePart(bytes: Uint8Array, file: string): Promise<Header & { tables: unknown }> {
  try {
    return readPart(await gunzip(bytes), file);
  } catch (cause) {
    if (cause instanceof KeyleafError) throw cause;
    throw new KeyleafError(`${file} is cut short, damaged or not part of a language pack.`, { cause });
  }
}

export async function openPart<Name extends PartName>(
  bytes: Uint8Array,
  expected: ExpectedPart<Name>,
): Promise<PackPart<Name>> {
  const file = `${expected.name}.pack`;
  const { name, info, tables } = await decodePart(bytes, file);
  if (name !== expected.name || info.lang !== expected.lang) {
    throw new KeyleafError(
      `Expected ${file} for "${expected.lang}", but found ${name}.pack for "${info.lang}".`,
    );
  }
  if (expected.packId !== undefined && info.id !== expected.packId) {
    throw new KeyleafError(
      `${file} and words.pack come from different builds. Use all the files of one build.`,
    );
  }
  return { info, tables: tables as TablesByPart[Name] };
}

function readPart(buffer: ArrayBuffer, file: string): Header & { tables: unknown } {
  const [magic, version, headerBytes] = new Uint32Array(buffer, 0, 3);
  if (magic !== MAGIC) throw new Error('No magic number');
  if (version > PACK_VERSION)
    throw new KeyleafError(`${file} was built by a newer Keyleaf. Update Keyleaf to use it.`);
  const header: Header = JSON.parse(
    new TextDecoder().decode(new Uint8Array(buffer, PREAMBLE_BYTES, headerBytes)),
  );
  let offset = PREAMBLE_BYTES + aligned(headerBytes);
  const columns = header.columns.map(([column, cellBytes, length]) => {
    const cells = new ARRAY_TYPES[cellBytes](buffer, offset, length);
    offset += aligned(cells.byteLength);
    return [column, cells];
  });
  const tables = Object.fromEntries(columns);
  const { name, info } = header;
  const isSound = offset === buffer.byteLength && PART_NAMES.includes(name) && isSoundInfo(info);
  if (!isSound || !COLUMNS_FIT[name](tables, info)) throw new Error('The columns do not fit each other');
  return { ...header, tables };
}
