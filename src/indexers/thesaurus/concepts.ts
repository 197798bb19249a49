import type { Wording } from '../../vocabulary/label-index.ts';
import type { LabelMatch, MatchKind } from '../../vocabulary/matching.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { type Candidate, mergeMentions } from '../ranking/candidates.ts';

/** A label's words must meet this often to make a candidate where the label itself never stands. */
const LEAST_SCATTERED = 3;

export const RELATIONS = ['broader', 'narrower', 'related'] as const;
type Relation = (typeof RELATIONS)[number];

export interface ConceptCandidate extends Candidate {
  concept: number;
  matches: LabelMatch[];
  /** The match with the most of `mentions`. */
  main: LabelMatch;
  counts: Record<MatchKind, number>;
  /** The other candidates that the vocabulary links it to. */
  linked: Record<Relation, ConceptCandidate[]>;
}

/** One candidate for each concept that the matches speak for well enough, in order of first mention. */
export function conceptCandidates(
  matches: LabelMatch[],
  { concepts }: Vocabulary,
): Map<number, ConceptCandidate> {
  const byConcept = new Map<number, LabelMatch[]>();
  for (const match of matches) {
    const group = byConcept.get(match.wording.concept);
    if (group) group.push(match);
    else byConcept.set(match.wording.concept, [match]);
  }
  const list = [...byConcept].flatMap(([concept, group]) => toCandidate(concept, group) ?? []);
  list.sort((first, second) => first.mentions[0] - second.mentions[0] || first.concept - second.concept);
  const candidates = new Map(list.map((candidate) => [candidate.concept, candidate]));
  for (const candidate of list) {
    const link = (others: number[] | undefined, relation: Relation, inverse: Relation): void => {
      for (const concept of others ?? []) {
        const other = candidates.get(concept);
        if (!other) continue;
        candidate.linked[relation].push(other);
        other.linked[inverse].push(candidate);
      }
    };
    link(concepts[candidate.concept].broader, 'broader', 'narrower');
    link(concepts[candidate.concept].related, 'related', 'related');
  }
  return candidates;
}

function toCandidate(concept: number, matches: LabelMatch[]): ConceptCandidate | undefined {
  const places: Record<MatchKind, number[]> = {
    exact: [],
    nested: [],
    variant: [],
    compound: [],
    scattered: [],
  };
  for (const { kind, mentions } of matches) places[kind] = mergeMentions(places[kind], mentions);
  const counts = {
    exact: places.exact.length / 2,
    nested: places.nested.length / 2,
    variant: places.variant.length / 2,
    compound: places.compound.length / 2,
    scattered: places.scattered.length / 2,
  };
  let evidence = matches.filter(
    ({ kind, wording }) =>
      kind === 'exact' || kind === 'compound' || (kind === 'variant' && isPhrase(wording)),
  );
  if (evidence.length === 0 && counts.scattered >= LEAST_SCATTERED)
    evidence = matches.filter(({ kind }) => kind === 'scattered');
  if (evidence.length === 0) return undefined;
  return {
    concept,
    matches,
    counts,
    mentions: evidence.reduce<number[]>((merged, { mentions }) => mergeMentions(merged, mentions), []),
    main: evidence.reduce((main, match) => (match.mentions.length > main.mentions.length ? match : main)),
    linked: { broader: [], narrower: [], related: [] },
  };
}

/** One shared stem is too little to go on: `organ` and `organization` have the same. */
function isPhrase({ words }: Wording): boolean {
  return words.length > 1;
}

/** For each concept, how many links of each kind the whole vocabulary gives it. */
export function countLinks({ concepts }: Vocabulary): Record<'narrower' | 'related', Uint32Array> {
  const counts = { narrower: new Uint32Array(concepts.length), related: new Uint32Array(concepts.length) };
  concepts.forEach(({ broader = [], related = [] }, concept) => {
    for (const other of broader) counts.narrower[other]++;
    for (const other of related) counts.related[other]++;
    counts.related[concept] += related.length;
  });
  return counts;
}
