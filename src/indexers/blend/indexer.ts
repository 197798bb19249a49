import { KeyleafError } from '../../errors.ts';
import { sigmoid } from '../../learn/ensemble.ts';
import { EnsembleScorer } from '../../learn/ensemble-scorer.ts';
import type { Indexer } from '../contract.ts';
import { rowCounter } from '../per-topic/counter.ts';
import { bestIndices } from '../selection.ts';
import { type BlendData, BlendSchema } from './data.ts';
import { explainBlend, spansOfProposal } from './explanation.ts';
import { loadExtractor, topicsByKeyOf } from './extraction.ts';
import { FEATURE_NAMES } from './features.ts';
import { Proposer } from './proposer.ts';

/** The thesis's "keyphrase indexing": topics from the training labels and from the text, ranked together. */
export const indexer: Indexer<BlendData> = {
  schema: BlendSchema,

  async train(examples, context) {
    return (await import('./training.ts')).trainBlend(examples, context);
  },

  async load(data, resources) {
    if (!data) throw new TypeError('blend cannot work without a model.');
    const { words, parts, threshold } = data;
    if (data.features.join() !== FEATURE_NAMES.join())
      throw new KeyleafError('This model uses a feature that needs a newer Keyleaf.');
    const [analyzer, extract] = await Promise.all([resources.analyzer(), loadExtractor(resources)]);
    const countRow = rowCounter(words, analyzer);
    const proposer = new Proposer(parts, 2 * words.length);
    const topicsByKey = topicsByKeyOf(parts.topics, analyzer);
    const scorer = new EnsembleScorer(data.ensemble);
    return (analysis, top) => {
      const row = countRow(analysis);
      const extracts = extract(analysis);
      if (row.columns.length + extracts.length === 0) return [];
      const { proposals, rows } = proposer.propose({
        ...row,
        textSize: analysis.length,
        extracts,
        topicsByKey,
      });
      const scores = scorer.margins(rows).map(sigmoid);
      return bestIndices(scores, top ?? scores.length, top === undefined ? threshold : 0).map((index) => {
        const proposal = proposals[index];
        const found = proposal.extract?.suggestion;
        const features = rows.subarray(index * FEATURE_NAMES.length);
        const scene = { data, proposer, analysis, row, proposal, features };
        return {
          label: proposal.topic < 0 ? (found?.label ?? '') : parts.topics[proposal.topic].label,
          uri: proposal.topic < 0 ? found?.uri : undefined,
          score: scores[index],
          spans: () => spansOfProposal(scene),
          explain: () => explainBlend(scene, scorer),
        };
      });
    };
  },
};
