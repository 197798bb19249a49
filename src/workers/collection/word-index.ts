import type { Document } from '../../corpus/document.ts';
import { Char, kindAt } from '../../text/characters.ts';
import { detached, fold, tidy } from '../../text/folding.ts';
import { hashText, KeyTable } from '../../text/hashing.ts';

/** For each word, the places of the documents that have it. */
export class WordIndex {
  size = 0;
  readonly #ids = new KeyTable();
  readonly #words: string[] = [];
  readonly #places: number[][] = [];

  add({ id, title, text }: Document): void {
    const place = this.size++;
    forEachWord(`${id}\n${title}\n${text}`, (folded, start, end) => {
      const word = this.#ids.add(hashText(folded, 1, start, end), hashText(folded, 2, start, end));
      const places = this.#places[word];
      if (!places) {
        this.#words.push(detached(folded.slice(start, end)));
        this.#places.push([place]);
      } else if (places[places.length - 1] !== place) {
        places.push(place);
      }
    });
  }

  /** A test for the documents in which each word of the query begins some word. */
  matcher(query: string): (place: number) => boolean {
    const found = new Uint32Array(this.size);
    let wanted = 0;
    forEachWord(query, (folded, start, end) => {
      const prefix = folded.slice(start, end);
      this.#words.forEach((word, id) => {
        if (!word.startsWith(prefix)) return;
        for (const place of this.#places[id]) if (found[place] === wanted) found[place]++;
      });
      wanted++;
    });
    return (place) => found[place] === wanted;
  }
}

function forEachWord(text: string, visit: (folded: string, start: number, end: number) => void): void {
  const folded = fold(tidy(text));
  for (let end = 0; end < folded.length; end++) {
    const start = end;
    while (kindAt(folded, end) <= Char.Mark) end++;
    if (end > start) visit(folded, start, end);
  }
}
