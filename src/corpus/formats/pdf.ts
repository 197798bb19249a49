import { getDocumentProxy } from 'unpdf';
import { KeyleafError } from '../../errors.ts';
import { assertDocumentLength } from '../decode.ts';
import type { Document } from '../document.ts';
import { type InputFile, readAllBytes } from '../input-file.ts';
import { type Line, toLines } from '../pdf/lines.ts';
import { dropRunningLines } from '../pdf/margins.ts';
import { joinLines } from '../pdf/paragraphs.ts';

const MAX_MEGABYTES = 500;
/** Only text is wanted: no font is loaded, and warnings would land in the command's output. */
const OPTIONS = { verbosity: 0, disableFontFace: true, useWasm: false };

export async function* read(file: InputFile): AsyncGenerator<Document> {
  const text = joinLines(dropRunningLines(await readPages(file)));
  if (!/\p{L}/u.test(text)) {
    throw new KeyleafError(`${file.name} has no text, so it is probably scanned. Run it through OCR first.`);
  }
  yield { id: file.name, title: '', text, topics: [] };
}

async function readPages(file: InputFile): Promise<Line[][]> {
  const pdf = await getDocumentProxy(await readAllBytes(file, MAX_MEGABYTES), OPTIONS).catch((cause) => {
    const fault =
      cause.name === 'PasswordException'
        ? 'is locked with a password. Save a copy without one'
        : `is damaged or is not a PDF (${cause.message})`;
    throw new KeyleafError(`${file.name} ${fault}.`, { cause });
  });
  try {
    const pages: Line[][] = [];
    let length = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const pieces = [];
      // getTextContent iterates over this stream, which Safari cannot do.
      const reader = page.streamTextContent().getReader();
      for (let next = await reader.read(); !next.done; next = await reader.read())
        pieces.push(next.value.items);
      const lines = toLines(pieces.flat(), page.getViewport({ scale: 1 }).transform);
      for (const { text } of lines) length += text.length;
      assertDocumentLength(length, file.name);
      pages.push(lines);
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
