import type { EnsembleScorer } from '../../learn/ensemble-scorer.ts';
import type { Contribution } from '../../learn/linear-model.ts';
import type { SparseRow } from '../../learn/sparse.ts';
import type { Analysis, Span } from '../../text/analysis.ts';
import type { Explanation } from '../contract.ts';
import { columnsOfWord } from '../per-topic/columns.ts';
import { spansOfColumns } from '../per-topic/evidence.ts';
import { spansOfWeights, weightRows } from '../per-topic/linear-explanation.ts';
import type { BlendData } from './data.ts';
import { BLEND_FEATURES, COLUMN, FEATURE_NAMES, PART_TITLES, type PartName } from './features.ts';
import type { Proposal, Proposer } from './proposer.ts';

/** One proposal for one text. */
export interface Scene {
  data: BlendData;
  proposer: Proposer;
  analysis: Analysis;
  row: SparseRow;
  proposal: Proposal;
  features: Float32Array;
}

function svmContributions({ proposer, row, proposal }: Scene): Contribution[] {
  const place = proposer.learnedPlaces[proposal.topic] ?? -1;
  return place < 0 ? [] : proposer.svm.contributions(row.columns, row.counts, place);
}

/** The topic itself where the text has it, else the words that spoke for it. */
export function spansOfProposal(scene: Scene): Span[] {
  const { data, analysis, proposal, features } = scene;
  if (proposal.extract?.suggestion) return proposal.extract.suggestion.spans();
  if (features[COLUMN.labelPrecision] === 0)
    return spansOfWeights(svmContributions(scene), data.words, analysis);
  const { words, parts, kin } = data.parts.topics[proposal.topic];
  const found = features[COLUMN.labelCount] > 0 ? words : [...parts, ...kin];
  return spansOfColumns(
    analysis,
    found.map((word) => columnsOfWord(word)[0]),
    data.words,
  );
}

export function explainBlend(scene: Scene, scorer: EnsembleScorer): Explanation {
  const { data, analysis, proposal, features } = scene;
  const pushes = new Map<PartName, number>();
  scorer.contributions(features, 0).pushes.forEach((push, column) => {
    const [part] = BLEND_FEATURES[FEATURE_NAMES[column]];
    pushes.set(part, (pushes.get(part) ?? 0) + push);
  });
  const details = detailsOf(scene);
  const uses = data.parts.topics[proposal.topic]?.uses;
  const proposers = proposal.proposedBy.map((part) =>
    PART_TITLES[part].replace(/^./, (initial) => initial.toLowerCase()),
  );
  const words = weightRows(svmContributions(scene), data.words, analysis);
  return [
    {
      heading: 'What each part said',
      note: `Proposed by ${new Intl.ListFormat('en-GB').format(proposers)}. ${uses ? `Training documents with this topic: ${uses}.` : 'No training document has this topic.'} Topics are given above a score of ${data.threshold.toFixed(2)}.`,
      bars: 'signed',
      rows: [...pushes]
        .sort(([, first], [, second]) => second - first)
        .map(([part, value]) => ({ label: PART_TITLES[part], detail: details[part], value })),
    },
    ...(words.length > 0
      ? [{ heading: 'The words that weighed most for the SVM', bars: 'signed' as const, rows: words }]
      : []),
  ];
}

function detailsOf({ proposer, proposal, features }: Scene): Partial<Record<PartName, string>> {
  const isLearned = proposer.learnedPlaces[proposal.topic] >= 0;
  const score = (column: number): string =>
    features[column] > 0 ? `score ${features[column].toFixed(2)}` : 'not found';
  const inPart = features[COLUMN.labelPrecision] > 0 ? 'in another form' : 'not found';
  return {
    svm: isLearned ? `margin ${features[COLUMN.svmMargin].toFixed(2)}` : 'too rare to have one',
    trees: isLearned ? score(COLUMN.treeScore) : 'too rare to have one',
    neighbours: `${Math.round(100 * features[COLUMN.neighbourShare])}% of their votes`,
    label:
      proposal.topic < 0
        ? 'no training label'
        : features[COLUMN.labelCount] > 0
          ? `${features[COLUMN.labelCount]}×`
          : inPart,
    phrases: score(COLUMN.phrasesScore),
    wikipedia: score(COLUMN.wikipediaScore),
  };
}
