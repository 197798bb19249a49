import { DEPTHS } from '../../../workers/lab/inside-limits.ts';
import { flag, oneOf, type SettingsOf, whole } from '../settings.ts';

export const PRUNINGS = [0, 0.5, 1, 2, 4, 8, 16];

export const INSIDE_SETTINGS = {
  indexer: oneOf(['trees', 'tfidf', 'wikipedia'], 'trees'),
  /** The document and the topic are numbers, so that no word of the user's is in the link. Document 0 lets the Lab choose. */
  document: whole(0, 0, 10_000_000),
  /** The Reuters sample's fourth, grain, overfits plainly. */
  topic: whole(4, 1, 1_000_000),
  learner: oneOf(['all', 'sparse', 'ml-cart'], 'all'),
  depth: oneOf(DEPTHS, 3),
  pruning: oneOf(PRUNINGS, 0),
  nounsOnly: flag(true),
  lemmas: flag(true),
  idf: oneOf(['plain', 'smoothed', 'positive'], 'positive'),
};

export type InsideSettings = SettingsOf<typeof INSIDE_SETTINGS>;

/** What an instrument is drawn with, besides its results. */
export interface Bench {
  settings: InsideSettings;
  change(changes: Partial<InsideSettings>): void;
  /** The row whose places are marked in the text, or whose reasons are open. */
  picked: Partial<Record<'term' | 'phrase' | 'article', number>>;
  pick(picked: Bench['picked']): void;
}
