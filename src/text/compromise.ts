import { WordClass } from './analysis.ts';
import type { TaggedWord } from './teacher.ts';

interface CompromiseTerm {
  text: string;
  post: string;
  tags?: Set<string>;
  root?: string;
}

/** What compromise and its ports to other languages have in common. */
export type Compromise = (text: string) => { compute(step: string): unknown; termList(): CompromiseTerm[] };

/** The first of these tags that a word has gives its class. */
export type ClassTags = [tag: string, wordClass: WordClass][];

export function tagWith(nlp: Compromise, classTags: ClassTags, sentence: string): TaggedWord[] {
  const parsed = nlp(sentence);
  parsed.compute('root');
  // compromise splits at hyphens, and a half says little about the word on its own.
  return parsed
    .termList()
    .filter((term, index, terms) => term.text && term.post !== '-' && terms[index - 1]?.post !== '-')
    .map(({ text, tags, root }) => ({
      text,
      wordClass: classTags.find(([tag]) => tags?.has(tag))?.[1] ?? WordClass.Function,
      lemma: root,
    }));
}
