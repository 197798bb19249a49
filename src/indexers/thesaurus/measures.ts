import { type Analysis, Gap, isNounOrName, WordClass } from '../../text/analysis.ts';
import type { Term } from '../../text/term.ts';
import { Shape } from '../../text/words.ts';
import type { LabelIndex } from '../../vocabulary/label-index.ts';
import { columnsOf } from '../ranking/candidates.ts';
import type { FeatureName } from '../ranking/features.ts';
import type { ConceptCandidate, countLinks } from './concepts.ts';

export const FEATURES = [
  'phraseLength',
  'meanWordRarity',
  'nounShare',
  'capitalShare',
  'nestedShare',
  'exactLabelShare',
  'preferredLabelShare',
  'labelsUsed',
  'labelRivals',
  'qualifierSupport',
  'unmodifiedShare',
  'headingMentions',
  'tenthsReached',
  'labelWeight',
  'labelWeightRank',
  'looseMentions',
  'rarestWordUse',
  'commonestWordUse',
  'labelWordsEarly',
  'broaderCandidates',
  'narrowerCandidates',
  'relatedCandidates',
  'linkedMentions',
  'linkedShare',
  'narrowerConcepts',
  'relatedConcepts',
  'conceptsFound',
] as const satisfies FeatureName[];
const COLUMN = columnsOf(FEATURES);

const LONGEST_HEADING = 12;
/** What a shared label weighs where the text lacks its qualifier. Training has too few such cases to learn it. */
const UNSUPPORTED_SHARE = 0.5;

interface StemUse {
  count: number;
  first: number;
}

/** Gives the function that writes a candidate's features, having counted once what they all share. */
export function measurer(
  analysis: Analysis,
  list: ConceptCandidate[],
  index: LabelIndex,
  links: ReturnType<typeof countLinks>,
): (candidate: ConceptCandidate, row: Float32Array, at: number) => void {
  const stemUses = countStems(analysis, index);
  const useOf = (word: Term): StemUse =>
    stemUses.get(index.stemOf(word).low) ?? { count: 0, first: analysis.length };
  const supportOf = ({ main: { wording } }: ConceptCandidate): number => {
    if (wording.qualifier.length === 0) return 0;
    return wording.qualifier.some((word) => useOf(word).count > 0) ? 1 : -1;
  };
  /** TF × IDF, with the pack's IDF of each word. */
  const weightOf = (candidate: ConceptCandidate): number => {
    const { mentions, main } = candidate;
    const share = main.rivals > 1 && supportOf(candidate) < 0 ? UNSUPPORTED_SHARE : 1;
    return share * (mentions.length / 2) * rarityOf(main.wording.words);
  };
  const ranked = list.map((candidate) => ({ candidate, weight: weightOf(candidate) }));
  ranked.sort((first, second) => second.weight - first.weight);
  const ranks = new Map(ranked.map(({ candidate }, rank) => [candidate, rank]));
  const mostMentions = list.reduce((most, { mentions }) => Math.max(most, mentions.length / 2), 1);
  let mostUses = 1;
  for (const { count } of stemUses.values()) mostUses = Math.max(mostUses, count);

  return (candidate, row, at) => {
    const { concept, mentions, matches, main, counts, linked } = candidate;
    const { words } = main.wording;
    const count = mentions.length / 2;
    const uses = words.map(useOf);
    const exact = matches.filter(({ kind }) => kind === 'exact');
    const preferred = exact.find(({ wording }) => wording.kind === 'preferred');
    const neighbours = [...linked.broader, ...linked.narrower, ...linked.related];
    row[at + COLUMN.phraseLength] = words.length;
    row[at + COLUMN.meanWordRarity] = rarityOf(words) / words.length;
    row[at + COLUMN.nestedShare] = counts.nested / (counts.nested + count);
    row[at + COLUMN.exactLabelShare] = counts.exact / count;
    row[at + COLUMN.preferredLabelShare] = (preferred?.mentions.length ?? 0) / mentions.length;
    row[at + COLUMN.labelsUsed] = exact.length;
    row[at + COLUMN.labelRivals] = main.rivals - 1;
    row[at + COLUMN.qualifierSupport] = supportOf(candidate);
    row[at + COLUMN.labelWeight] = weightOf(candidate) / (ranked[0].weight || 1);
    row[at + COLUMN.labelWeightRank] = (ranks.get(candidate) ?? 0) + 1;
    row[at + COLUMN.looseMentions] =
      (counts.exact + counts.variant + counts.compound + counts.scattered) / mostMentions;
    row[at + COLUMN.rarestWordUse] = Math.min(...uses.map((use) => use.count)) / mostUses;
    row[at + COLUMN.commonestWordUse] = Math.max(...uses.map((use) => use.count)) / mostUses;
    row[at + COLUMN.labelWordsEarly] = Math.max(...uses.map((use) => use.first));
    row[at + COLUMN.broaderCandidates] = linked.broader.length;
    row[at + COLUMN.narrowerCandidates] = linked.narrower.length;
    row[at + COLUMN.relatedCandidates] = linked.related.length;
    row[at + COLUMN.linkedMentions] =
      neighbours.reduce((sum, other) => sum + other.mentions.length / 2, 0) / mostMentions;
    row[at + COLUMN.linkedShare] =
      neighbours.length / (links.narrower[concept] + links.related[concept] + linked.broader.length + 2);
    row[at + COLUMN.narrowerConcepts] = links.narrower[concept];
    row[at + COLUMN.relatedConcepts] = links.related[concept];
    row[at + COLUMN.conceptsFound] = list.length;
    measurePlaces(analysis, mentions, row, at);
  };
}

function rarityOf(words: Term[]): number {
  return words.reduce((sum, { rarity }) => sum + rarity, 0);
}

function countStems({ analyzer, form, length }: Analysis, index: LabelIndex): Map<number, StemUse> {
  const uses = new Map<number, StemUse>();
  for (let token = 0; token < length; token++) {
    const { base, shape } = analyzer.forms[form[token]];
    if (base.stop || shape === Shape.Number) continue;
    const stem = index.stemOf(base).low;
    const use = uses.get(stem);
    if (use) use.count++;
    else uses.set(stem, { count: 1, first: token });
  }
  return uses;
}

function measurePlaces(analysis: Analysis, mentions: number[], row: Float32Array, at: number): void {
  const { analyzer, form, gap, wordClass, length } = analysis;
  const share = 2 / mentions.length;
  let tenth = -1;
  for (let place = 0; place < mentions.length; place += 2) {
    const first = mentions[place];
    const end = mentions[place + 1];
    const before = wordClass[first - 1];
    const isModified = gap[first] === Gap.Space && (isNounOrName(before) || before === WordClass.Adjective);
    const modifies = gap[end] === Gap.Space && isNounOrName(wordClass[end]);
    if (!isModified && !modifies) row[at + COLUMN.unmodifiedShare] += share;
    if (isNounOrName(wordClass[end - 1])) row[at + COLUMN.nounShare] += share;
    if (gap[first] < Gap.Sentence && analyzer.forms[form[first]].shape !== Shape.Lower)
      row[at + COLUMN.capitalShare] += share;
    if (isInHeading(analysis, first)) row[at + COLUMN.headingMentions]++;
    const reached = Math.floor((10 * first) / length);
    if (reached > tenth) row[at + COLUMN.tenthsReached]++;
    tenth = reached;
  }
}

/** A heading is a short sentence that ends its line with no full stop. */
function isInHeading({ gap, length, text, end: ends }: Analysis, token: number): boolean {
  let first = token;
  let end = token + 1;
  while (gap[first] < Gap.Sentence && end - first <= LONGEST_HEADING) first--;
  while (end < length && gap[end] < Gap.Sentence && end - first <= LONGEST_HEADING) end++;
  return end - first <= LONGEST_HEADING && /[\r\n]/.test(text.charAt(ends[end - 1]));
}
