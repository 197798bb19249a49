import { mean } from '../../evaluation/measures.ts';
import { fold } from '../../text/folding.ts';
import { commonestFirst } from './labels.ts';
import type { OpenProject } from './open-project.ts';
import type { Query, QueryResult, Row, TopicCount } from './types.ts';
import { WordIndex } from './word-index.ts';

const FACETS = 200;
const COMPLETIONS = 12;
const EXCERPT_CHARACTERS = 240;
/** Indexing pauses this often, so that the page's other calls are answered. */
const SLICE_MS = 30;

/** Finds and lists one project's documents. */
export class Search {
  readonly #open: OpenProject;
  readonly #words = new WordIndex();
  #listed: number[] = [];
  #latest?: Query;

  constructor(open: OpenProject) {
    this.#open = open;
  }

  /** Adds the documents that the word index lacks. */
  async catchUp(): Promise<void> {
    const { documents } = this.#open.project.columns;
    let pauseAt = performance.now() + SLICE_MS;
    while (this.#words.size < documents.length) {
      this.#words.add(documents[this.#words.size]);
      if (performance.now() < pauseAt) continue;
      await pause();
      pauseAt = performance.now() + SLICE_MS;
    }
  }

  async run(query: Query): Promise<QueryResult> {
    const { words = '', topics = [], unreviewedOnly, order } = query;
    this.#latest = query;
    if (words.trim()) await this.catchUp();
    const { labels, project } = this.#open;
    const tests = topics.map((label) => labels.matcher(label));
    if (words.trim()) tests.unshift(this.#words.matcher(words));
    if (unreviewedOnly) tests.unshift((place) => !project.columns.reviews[place]?.reviewed);
    const places = this.#open.places.filter((place) => tests.every((test) => test(place)));
    const counts = labels.count(places, FACETS);
    if (order === 'uncertain') {
      const certainty = new Float64Array(project.size);
      for (const place of places) certainty[place] = this.#certainty(place);
      places.sort((first, second) => certainty[first] - certainty[second]);
    }
    if (query === this.#latest) this.#listed = places;
    return { total: places.length, ...counts };
  }

  recount(): QueryResult {
    return { total: this.#listed.length, ...this.#open.labels.count(this.#listed, FACETS) };
  }

  rows(start: number, count: number): Row[] {
    return this.#listed.slice(start, start + count).map((place) => this.row(place));
  }

  row(place: number): Row {
    const { documents, suggestions, reviews } = this.#open.project.columns;
    const { id, title, text } = documents[place];
    const topics = this.#open.labels
      .of(place)
      .map(({ topic: { label, uri }, score, status }) => ({ label, uri, score, status }));
    const reviewed = reviews[place]?.reviewed ?? false;
    return {
      place,
      id,
      title,
      excerpt: excerptOf(text),
      topics,
      reviewed,
      problem: suggestions[place]?.problem,
    };
  }

  completeTopic(typed: string): string[] {
    const { labels, project, places } = this.#open;
    const wanted = fold(typed.trim());
    const fits = (label: string): boolean => fold(label).includes(wanted);
    const found = labels.count(places, FACETS, ({ label }) => fits(label)).topics.map(({ label }) => label);
    const rank = (label: string): number =>
      fold(label) === wanted ? 0 : fold(label).startsWith(wanted) ? 1 : 2;
    const names = (project.parts.vocabulary?.vocabulary.concepts ?? [])
      .flatMap((concept) => concept.labels.find(({ text }) => fits(text))?.text ?? [])
      .sort((first, second) => rank(first) - rank(second));
    for (const label of names.slice(0, COMPLETIONS)) {
      const topic = labels.table.get({ label });
      if (!labels.isBanned(topic)) found.push(topic.label);
    }
    return [...new Set(found)].sort((first, second) => rank(first) - rank(second)).slice(0, COMPLETIONS);
  }

  missingTopics(): TopicCount[] {
    const { labels, project, places } = this.#open;
    if (!project.parts.vocabulary) return [];
    const counts = new Map<string, number>();
    for (const { topic } of places.flatMap((place) => labels.confirmed(place))) {
      if (!labels.table.isInVocabulary(topic)) counts.set(topic.label, (counts.get(topic.label) ?? 0) + 1);
    }
    return Array.from(counts, ([label, documents]) => ({ label, documents })).sort(commonestFirst);
  }

  /** The mean score of the suggestions. Untagged documents come after all others, and reviewed ones last. */
  #certainty(place: number): number {
    const { suggestions, reviews } = this.#open.project.columns;
    const tagged = suggestions[place];
    if (reviews[place]?.reviewed) return Number.MAX_VALUE;
    return tagged && !tagged.problem ? mean(tagged.topics.map(({ score }) => score)) : Number.MAX_VALUE / 2;
  }
}

export function excerptOf(text: string): string {
  return text.trimStart().slice(0, EXCERPT_CHARACTERS).replace(/\s+/g, ' ');
}

/** Lets waiting messages in. */
export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
