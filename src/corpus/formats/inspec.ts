import { readText } from '../decode.ts';
import type { Document } from '../document.ts';
import type { InputFile } from '../input-file.ts';

/** A title and an abstract, each wrapped onto lines that start with a tab. */
export async function* read(file: InputFile): AsyncGenerator<Document> {
  const [title, ...rest] = (await readText(file))
    .trim()
    .replace(/[\t ]+/g, ' ')
    .replace(/ ?\n /g, ' ')
    .split('\n');
  yield { id: file.name, title: title.trim(), text: rest.join('\n').trim(), topics: [] };
}
