import type { Document } from '../document.ts';
import type { InputFile } from '../input-file.ts';
import type { ReadContext } from '../read.ts';
import { readTable } from '../tables/table.ts';

export function read(file: InputFile, { layout }: ReadContext): AsyncGenerator<Document> {
  return readTable(file, layout);
}
