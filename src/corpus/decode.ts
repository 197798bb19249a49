import { KeyleafError } from '../errors.ts';
import { type InputFile, readBytes } from './input-file.ts';

/** The most characters in one document, or in one line of a file of documents. */
const MAX_DOCUMENT_LENGTH = 100_000_000;

const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];
const SAMPLE_BYTES = 65_536;
const NOT_ASCII = /[\0\x80-\uffff]/;

export function assertDocumentLength(length: number, place: string): void {
  if (length > MAX_DOCUMENT_LENGTH) {
    throw new KeyleafError(
      `${place} is longer than ${MAX_DOCUMENT_LENGTH / 1e6} million characters. Split it.`,
    );
  }
}

/** The file's text, in pieces. */
export async function* decodeText(file: InputFile): AsyncGenerator<string> {
  const chunks = readBytes(file);
  const ascii = new TextDecoder('utf-8', { ignoreBOM: true });
  for await (const chunk of chunks) {
    // ASCII says nothing of the encoding, so the detector is loaded for, and shown, the first bytes that do.
    const text = ascii.decode(chunk);
    if (NOT_ASCII.test(text)) yield* decodeRest(file.name, chunk, chunks);
    else yield text;
  }
}

/** The text of a file that is one document, with LF between its lines. */
export async function readText(file: InputFile): Promise<string> {
  let text = '';
  for await (const piece of decodeText(file)) {
    text += piece;
    assertDocumentLength(text.length, file.name);
  }
  return text.replace(/\r\n?/g, '\n');
}

async function* decodeRest(
  name: string,
  first: Uint8Array,
  rest: AsyncGenerator<Uint8Array>,
): AsyncGenerator<string> {
  const [{ detect }, iconv] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const head = [first];
  for (let size = 0; size < SAMPLE_BYTES; ) {
    const next = await rest.next();
    if (next.done) break;
    head.push(next.value);
    size += next.value.length;
  }
  const sample = new Uint8Array(await new Blob(head as BlobPart[]).arrayBuffer());
  const { encoding } = detect(sample, { detectEncodings: ENCODINGS });
  if (!encoding) throw new KeyleafError(`${name} is not text in UTF-8, UTF-16 or Windows-1252.`);
  // The detector says "UTF-16" for either byte order mark, and iconv-lite does not read the mark.
  const defaultEncoding = sample[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  const decoder = iconv.getDecoder(encoding.replace(/-sig$/i, ''), { fatal: true, defaultEncoding });
  try {
    yield decoder.write(sample);
    for await (const chunk of rest) yield decoder.write(chunk);
    yield decoder.end() ?? '';
  } catch (cause) {
    if (cause instanceof KeyleafError) throw cause;
    throw new KeyleafError(`${name} is not ${encoding} throughout. Save it again as UTF-8.`, { cause });
  }
}
