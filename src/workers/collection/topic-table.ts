import { topicKey } from '../../evaluation/matching.ts';
import { type Concept, preferredLabel, topicLookup, type Vocabulary } from '../../vocabulary/vocabulary.ts';

export interface TopicName {
  label: string;
  uri?: string;
}

export interface KnownTopic extends TopicName {
  id: number;
  concept?: Concept;
}

const keyOf = (label: string): string => topicKey(label, 'exact', 'en');

/** Numbers topics. All spellings of a label, and all labels and the URI of a concept, are one topic. */
export class TopicTable {
  readonly all: KnownTopic[] = [];
  readonly #concepts: Concept[];
  readonly #lookUp: (topic: string) => number[];
  readonly #byKey = new Map<string | Concept, KnownTopic>();
  readonly #bySpelling = new Map<string, KnownTopic>();

  constructor(vocabulary: Vocabulary = { concepts: [] }) {
    this.#concepts = vocabulary.concepts;
    this.#lookUp = vocabulary.concepts.length ? topicLookup(vocabulary) : () => [];
  }

  get({ label, uri }: TopicName): KnownTopic {
    const spelling = uri ? `${label}\n${uri}` : label;
    let topic = this.#bySpelling.get(spelling);
    if (!topic) {
      const concept = (uri && this.#conceptOf(uri)) || this.#conceptOf(label);
      const key = concept || keyOf(label);
      topic = this.#byKey.get(key) ?? this.#create(label, concept);
      if (!concept) topic.uri ??= uri;
      this.#byKey.set(key, topic);
      this.#bySpelling.set(spelling, topic);
    }
    return topic;
  }

  /** The topics that are shown under this label: several where concepts share it. */
  shownAs(label: string): KnownTopic[] {
    const named = this.get({ label });
    const namesakes = this.#lookUp(label).flatMap((place) => this.#byKey.get(this.#concepts[place]) ?? []);
    return [...new Set([named, ...namesakes])];
  }

  isInVocabulary({ concept, label }: KnownTopic): boolean {
    return concept !== undefined || this.#lookUp(label).length > 0;
  }

  /** A label that several concepts share names none of them. */
  #conceptOf(name: string): Concept | undefined {
    const places = this.#lookUp(name);
    return places.length === 1 ? this.#concepts[places[0]] : undefined;
  }

  #create(written: string, concept?: Concept): KnownTopic {
    const key = keyOf(written);
    const lang = concept?.labels.find(({ text }) => keyOf(text) === key)?.lang ?? 'en';
    const label = concept ? preferredLabel(concept, lang) : written.trim();
    const topic = { id: this.all.length, label, uri: concept?.uri, concept };
    this.all.push(topic);
    return topic;
  }
}
