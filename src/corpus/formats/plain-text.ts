import { readText } from '../decode.ts';
import type { Document } from '../document.ts';
import type { InputFile } from '../input-file.ts';

export async function* read(file: InputFile): AsyncGenerator<Document> {
  yield { id: file.name, title: '', text: (await readText(file)).trimEnd(), topics: [] };
}
