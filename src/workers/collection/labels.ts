import type { Project } from '../../storage/project/project.ts';
import { type KnownTopic, TopicTable } from './topic-table.ts';
import type { RowTopic, TopicCount } from './types.ts';

export interface Assignment {
  topic: KnownTopic;
  status: RowTopic['status'];
  score?: number;
}

/** Works out each document's topics from its given ones, the suggestions, the decisions and the bans. */
export class Labels {
  readonly table: TopicTable;
  readonly #project: Project;
  #banned = new Set<number>();
  /** The ids of each document's topics, before bans. */
  readonly #current: number[][] = [];

  constructor(project: Project) {
    this.#project = project;
    this.table = new TopicTable(project.parts.vocabulary?.vocabulary);
    for (let place = 0; place < project.size; place++) this.refresh(place);
    this.refreshBans();
  }

  refresh(place: number): void {
    const kept = this.#unfiltered(place).filter(({ status }) => status !== 'rejected');
    this.#current[place] = kept.map(({ topic }) => topic.id);
  }

  refreshBans(): void {
    this.#banned = new Set(this.#project.parts.settings.banned.map((name) => this.table.get(name).id));
  }

  isBanned({ id }: KnownTopic): boolean {
    return this.#banned.has(id);
  }

  of(place: number): Assignment[] {
    return this.#unfiltered(place).filter(({ topic }) => !this.isBanned(topic));
  }

  current(place: number): Assignment[] {
    return this.of(place).filter(({ status }) => status !== 'rejected');
  }

  /** What a person gave or accepted. */
  confirmed(place: number): Assignment[] {
    return this.current(place).filter(({ status }) => status !== 'suggested');
  }

  /** A test for the documents that have a topic. */
  matcher(label: string): (place: number) => boolean {
    const topics = this.table.shownAs(label).filter((topic) => !this.isBanned(topic));
    return (place) => topics.some(({ id }) => this.#current[place].includes(id));
  }

  /** The commonest topics in these documents, and how many different ones there are. */
  count(
    places: Iterable<number>,
    limit: number,
    accepts: (topic: KnownTopic) => boolean = () => true,
  ): { topics: TopicCount[]; distinctTopics: number } {
    const { all } = this.table;
    const counts = new Uint32Array(all.length);
    for (const place of places) for (const id of this.#current[place]) counts[id]++;
    const found = all.filter((topic) => counts[topic.id] > 0 && !this.isBanned(topic) && accepts(topic));
    const least = Uint32Array.from(found, ({ id }) => counts[id]).sort()[found.length - limit] ?? 0;
    const topics = found
      .filter(({ id }) => counts[id] >= least)
      .map(({ id, label }) => ({ label, documents: counts[id] }));
    return { topics: topics.sort(commonestFirst).slice(0, limit), distinctTopics: found.length };
  }

  #unfiltered(place: number): Assignment[] {
    const { documents, suggestions, reviews } = this.#project.columns;
    const found = new Map<KnownTopic, Assignment>();
    const assign = (topic: KnownTopic): Assignment => {
      const assignment = found.get(topic) ?? { topic, status: 'suggested' };
      found.set(topic, assignment);
      return assignment;
    };
    const { topics, topicLabels = {} } = documents[place];
    for (const topic of topics) {
      const name = Object.hasOwn(topicLabels, topic)
        ? { label: topicLabels[topic], uri: topic }
        : { label: topic };
      assign(this.table.get(name)).status = 'given';
    }
    for (const name of suggestions[place]?.topics ?? []) assign(this.table.get(name)).score ??= name.score;
    for (const name of reviews[place]?.decisions ?? []) {
      assign(this.table.get(name)).status = name.accepted ? 'accepted' : 'rejected';
    }
    // A reviewed document is settled: a later tagging adds nothing to it.
    return [...found.values()].filter(({ status }) => !(status === 'suggested' && reviews[place]?.reviewed));
  }
}

export function commonestFirst(first: TopicCount, second: TopicCount): number {
  return second.documents - first.documents || (first.label < second.label ? -1 : 1);
}
