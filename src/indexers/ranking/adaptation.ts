import { trainBoosted } from '../../learn/boosting.ts';
import { averageEnsembles } from '../../learn/ensemble.ts';
import { seededRandom } from '../../learn/random.ts';
import type { TrainingContext } from '../contract.ts';
import { alignEnsemble, type RankerData } from './ranker.ts';
import type { RowLayout } from './rows.ts';
import { type LabelledRows, stackRows, tallyOutOfFold } from './training-set.ts';

/** The bundled ranker has the say of this many documents, and never less than `LEAST_BUNDLED_SHARE` of all. */
const BUNDLED_DOCUMENTS = 30;
const LEAST_BUNDLED_SHARE = 0.15;

const keepsOwn = (seen: number, chosen: number): boolean => chosen > 0 || seen > 1;

/**
 * Averages the bundled ranker with one grown on the user's documents. Their rows get nothing from the bundled
 * ranker, neither scores nor tallies, so no label leaks even if it was trained on the very same documents.
 */
export function adaptRanker(
  bundled: RankerData,
  documents: LabelledRows[],
  layout: RowLayout,
  { seed, onProgress }: Pick<TrainingContext, 'seed' | 'onProgress'>,
): RankerData {
  const own = tallyOutOfFold(documents, { training: 'own', layout, keeps: keepsOwn });
  const grown = trainBoosted(stackRows(documents, layout.width), {
    trees: 320,
    depth: 5,
    learningRate: 0.04,
    minLeafWeight: 1,
    l2: 5,
    rowShare: 0.5,
    featureShare: 0.25,
    random: seededRandom(seed),
    onProgress,
  });
  // A document counts once for each of its labellers.
  const labellings = documents.reduce((sum, { labellers }) => sum + labellers, 0);
  const bundledShare =
    LEAST_BUNDLED_SHARE + ((1 - LEAST_BUNDLED_SHARE) * BUNDLED_DOCUMENTS) / (BUNDLED_DOCUMENTS + labellings);
  return {
    features: layout.names,
    ensemble: averageEnsembles(alignEnsemble(bundled, layout), grown, bundledShare),
    bundled: bundled.bundled,
    own: own.toData(keepsOwn),
  };
}
