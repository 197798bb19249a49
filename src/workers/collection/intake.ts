import type { Document } from '../../corpus/document.ts';
import { hashText } from '../../text/hashing.ts';
import type { OpenProject } from './open-project.ts';

/**
 * Adds one import's documents. Each document that was there before stands for one newcomer with its title and
 * text, so a table may repeat a row, and importing that table again adds nothing.
 */
export class Intake {
  added = 0;
  duplicates = 0;
  readonly #open: OpenProject;
  readonly #ids = new Set<string>();
  /** Earlier documents by their content's hash, last first. */
  readonly #earlier = new Map<number, number[]>();

  constructor(open: OpenProject) {
    this.#open = open;
    for (const place of open.places.reverse()) {
      const document = open.project.columns.documents[place];
      const hash = hashOf(document);
      const places = this.#earlier.get(hash) ?? [];
      places.push(place);
      this.#earlier.set(hash, places);
      this.#ids.add(document.id);
    }
  }

  take(document: Document): void {
    const { documents } = this.#open.project.columns;
    const places = (this.#earlier.size && this.#earlier.get(hashOf(document))) || [];
    const twin = places.findLastIndex(
      (place) => documents[place].text === document.text && documents[place].title === document.title,
    );
    if (twin < 0) {
      this.#open.setDocument(documents.length, { ...document, id: this.#freeId(document.id) });
      this.added++;
      return;
    }
    const [place] = places.splice(twin, 1);
    const earlier = documents[place];
    const news = document.topics.filter((topic) => !earlier.topics.includes(topic));
    if (news.length) {
      const topicLabels = document.topicLabels
        ? { ...earlier.topicLabels, ...document.topicLabels }
        : earlier.topicLabels;
      this.#open.setDocument(place, { ...earlier, topics: [...earlier.topics, ...news], topicLabels });
    }
    this.duplicates++;
  }

  #freeId(wanted: string): string {
    let id = wanted;
    for (let copy = 2; this.#ids.has(id); copy++) id = `${wanted} (${copy})`;
    this.#ids.add(id);
    return id;
  }
}

function hashOf({ title, text }: Document): number {
  return hashText(text, hashText(title, 1));
}
