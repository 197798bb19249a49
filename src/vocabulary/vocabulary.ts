import * as v from 'valibot';
import { fold, tidy } from '../text/folding.ts';

/** Best first. Hidden labels, such as misspellings, are matched but never shown. */
export const LABEL_KINDS = ['preferred', 'alternative', 'hidden'] as const;
export type LabelKind = (typeof LABEL_KINDS)[number];

export interface Label {
  text: string;
  kind: LabelKind;
  /** A lower-case code such as `en`. A label without one serves every language. */
  lang?: string;
}

export interface Concept {
  uri?: string;
  labels: Label[];
  /** Places in `concepts`. A link is stated at one end only: narrower concepts are those that name this one. */
  broader?: number[];
  related?: number[];
}

/** Plain JSON, so that a model can hold it. */
export interface Vocabulary {
  concepts: Concept[];
}

const links = v.optional(v.array(v.pipe(v.number(), v.integer(), v.minValue(0))));
const LabelSchema = v.object({
  text: v.string(),
  kind: v.picklist(LABEL_KINDS),
  lang: v.optional(v.string()),
});
const ConceptSchema = v.object({
  uri: v.optional(v.string()),
  labels: v.pipe(v.array(LabelSchema), v.nonEmpty()),
  broader: links,
  related: links,
});

export const VocabularySchema: v.GenericSchema<Vocabulary> = v.pipe(
  v.object({ concepts: v.array(ConceptSchema) }),
  v.check(({ concepts }) =>
    concepts.every(({ broader = [], related = [] }) =>
      [...broader, ...related].every((to) => to < concepts.length),
    ),
  ),
);

/** `tag` is a language tag such as `en-GB`, or empty. */
export function createLabel(written: string, kind: LabelKind, tag = ''): Label {
  const text = written.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return tag ? { text, kind, lang: tag.toLowerCase().split(/[-_]/)[0] } : { text, kind };
}

/** A concept for each different name. */
export function vocabularyOf(names: Iterable<string>): Vocabulary {
  const labels = Array.from(names, (name) => createLabel(name, 'preferred')).filter(({ text }) => text);
  const byText = new Map(labels.map((label) => [label.text, label]));
  return { concepts: Array.from(byText.values(), (label) => ({ labels: [label] })) };
}

export function servesLanguage(label: Label, lang: string): boolean {
  return !label.lang || label.lang === lang;
}

/** The name to show for a concept: in that language if it has one there. */
export function preferredLabel({ labels }: Concept, lang: string): string {
  const preferred = labels.filter(({ kind }) => kind === 'preferred');
  const label =
    preferred.find((label) => label.lang === lang) ??
    preferred.find((label) => !label.lang) ??
    labels.find((label) => label.kind === 'alternative' && servesLanguage(label, lang));
  return (label ?? preferred[0] ?? labels[0]).text;
}

/**
 * Gives a function from a topic, which is a URI or a label in any language and letter case, to the places of
 * its concepts. A preferred label wins over another concept's alternative one.
 */
export function topicLookup({ concepts }: Vocabulary): (topic: string) => number[] {
  const keyOf = (name: string): string => fold(tidy(name)).replace(/\s+/g, ' ');
  const byUri = new Map(concepts.map(({ uri }, concept) => [uri, [concept]]));
  const preferred = new Map<string, number[]>();
  const others = new Map<string, number[]>();
  concepts.forEach(({ labels }, concept) => {
    for (const { text, kind } of labels) {
      const byLabel = kind === 'preferred' ? preferred : others;
      const key = keyOf(text);
      const named = byLabel.get(key) ?? [];
      if (named.at(-1) !== concept) named.push(concept);
      byLabel.set(key, named);
    }
  });
  return (topic) => {
    const name = withoutBrackets(topic.trim());
    return byUri.get(name) ?? preferred.get(keyOf(name)) ?? others.get(keyOf(name)) ?? [];
  };
}

/** Annif writes a URI as `<uri>`. */
export function withoutBrackets(uri: string): string {
  return uri.replace(/^<(.*)>$/, '$1');
}
