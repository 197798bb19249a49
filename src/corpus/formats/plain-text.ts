import { assertDocumentLength, decodeText } from '../decode.ts';
import type { Document } from '../document.ts';
import type { InputFile } from '../input-file.ts';

export async function* read(file: InputFile): AsyncGenerator<Document> {
  let text = '';
  for await (const piece of decodeText(file)) {
    text += piece;
    assertDocumentLength(text.length, file.name);
  }
  yield { id: file.name, title: '', text: text.replace(/\r\n?/g, '\n').trimEnd(), topics: [] };
}
