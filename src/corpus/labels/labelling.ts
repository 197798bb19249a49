import type { Document } from '../document.ts';
import type { Key } from './key-file.ts';

export type Labels = Pick<Document, 'topics' | 'topicLabels' | 'annotators' | 'votes'>;

/** A document's `own` keys are its topics. Without them, every topic that a labeller chose is. */
export function toLabels(own: Key[] | undefined, labellers: Key[][]): Labels {
  const spellings = new Map<string, string>();
  const spell = ({ topic, label }: Key): string => {
    const identity = label === undefined ? topic.toLowerCase() : topic;
    if (!spellings.has(identity)) spellings.set(identity, topic);
    return spellings.get(identity) ?? topic;
  };
  const keys = own ?? labellers.flat();
  const votes = new Map<string, number>();
  for (const key of keys) votes.set(spell(key), (votes.get(spell(key)) ?? 0) + (key.votes ?? 1));
  const labels: Labels = { topics: [...votes.keys()] };
  const named = keys.flatMap(({ topic, label }) => (label ? [[topic, label]] : []));
  if (named.length > 0) labels.topicLabels = Object.fromEntries(named);
  if (labellers.length > 1) labels.annotators = labellers.map((chosen) => [...new Set(chosen.map(spell))]);
  else if (keys.some((key) => key.votes)) labels.votes = Object.fromEntries(votes);
  return labels;
}
