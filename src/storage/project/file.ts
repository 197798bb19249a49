import * as v from 'valibot';
import { KeyleafError } from '../../errors.ts';
import type { ProgressListener } from '../../progress.ts';
import { Project } from './project.ts';

const FORMAT = 'keyleaf-project';
const VERSION = 1;
const HeaderSchema = v.object({ format: v.literal(FORMAT), version: v.number(), records: v.number() });

const PIECE_CHARACTERS = 1_000_000;
/** Far above any document, vocabulary or model, and below the longest string that a browser can hold. */
const MAX_LINE_CHARACTERS = 400_000_000;

/** Gzipped JSON Lines: a header, then the records. Gzip's CRC-32 is the checksum. */
export async function writeProjectFile(project: Project, onProgress?: ProgressListener): Promise<Blob> {
  const records = project.records(1);
  let done = 0;
  const encoder = new TextEncoder();
  const bytes = new ReadableStream<BufferSource>({
    pull(output) {
      let piece = done
        ? ''
        : `${JSON.stringify({ format: FORMAT, version: VERSION, records: records.length })}\n`;
      while (done < records.length && piece.length < PIECE_CHARACTERS) {
        piece += `${JSON.stringify(records[done++])}\n`;
      }
      output.enqueue(encoder.encode(piece));
      onProgress?.({ stage: 'Writing the project', done, total: records.length });
      if (done === records.length) output.close();
    },
  });
  return new Response(bytes.pipeThrough(new CompressionStream('gzip'))).blob();
}

export function readProjectFile(file: File, onProgress?: ProgressListener): Promise<Project> {
  return Project.from(readRecords(file, onProgress), file.name);
}

async function* readRecords(file: File, onProgress?: ProgressListener): AsyncGenerator<unknown> {
  const foreign = new KeyleafError(`${file.name} is not a Keyleaf project. Choose a .keyleaf file.`);
  const magic = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (magic[0] !== 0x1f || magic[1] !== 0x8b) throw foreign;
  let total: number | undefined;
  let done = 0;
  for await (const lines of readLines(file)) {
    for (const value of lines.map(parse)) {
      if (total !== undefined) {
        done++;
        yield value;
      } else if (v.is(HeaderSchema, value) && value.version === VERSION) {
        total = value.records;
      } else if (v.is(v.pick(HeaderSchema, ['format', 'version']), value) && value.version > VERSION) {
        throw new KeyleafError(`${file.name} was made by a newer Keyleaf. Update Keyleaf to open it.`);
      } else {
        throw foreign;
      }
    }
    onProgress?.({ stage: 'Opening the project', done, total });
  }
  if (total === undefined) throw foreign;
  if (done !== total) throw damaged(file);
}

async function* readLines(file: File): AsyncGenerator<string[]> {
  const text = file
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeThrough(new TextDecoderStream());
  const reader = text.getReader();
  let pending = '';
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const lines = next.value.split('\n');
      lines[0] = pending + lines[0];
      pending = lines.pop() as string;
      if (pending.length > MAX_LINE_CHARACTERS) throw new RangeError('A line is too long.');
      yield lines;
    }
  } catch (cause) {
    throw damaged(file, cause);
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** What is not JSON then fails its schema. */
function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function damaged(file: File, cause?: unknown): KeyleafError {
  return new KeyleafError(`${file.name} is damaged or cut short. Open another copy.`, { cause });
}
