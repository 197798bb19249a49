import { KeyleafError } from '../../errors.ts';
import { trainBoosted } from '../../learn/boosting.ts';
import { seededRandom } from '../../learn/random.ts';
import type { TrainingContext } from '../contract.ts';
import { alignEnsemble, type RankerData } from './ranker.ts';
import type { RowLayout } from './rows.ts';
import { Tallies } from './tallies.ts';
import { fillWithout, type LabelledRows, stackRows, tallyOutOfFold } from './training-set.ts';

const keepsOwn = (seen: number, chosen: number): boolean => chosen > 0 || seen > 1;

/** Adds trees to the bundled ranker. They are few and cautious for a few documents, so that little can be lost. */
export function adaptRanker(
  bundled: RankerData,
  documents: LabelledRows[],
  layout: RowLayout,
  { seed, onProgress }: TrainingContext,
): RankerData {
  const usable = documents.filter(({ labels }) => labels.some(Boolean));
  if (usable.length === 0) {
    throw new KeyleafError(
      'None of the topics occurs in the texts, and this indexer can only pick topics that do. Check the labels, or train an indexer that assigns topics, such as trees.',
    );
  }
  const bundledTallies = new Tallies(bundled.bundled);
  const bundledDocuments = new Set(bundled.bundledDocuments);
  const [known, fresh] = [true, false].map((isKnown) =>
    usable.filter(({ hash }) => bundledDocuments.has(hash) === isKnown),
  );
  for (const document of fresh) layout.addTallies(document, 'bundled', bundledTallies);
  // A document that the bundled ranker was trained on would find its own labels in the bundled tallies.
  for (const document of known)
    fillWithout(bundledTallies, [document], [document], { training: 'bundled', layout, keeps: () => true });

  const own = tallyOutOfFold(usable, { training: 'own', layout, keeps: keepsOwn });
  const ensemble = trainBoosted(stackRows(usable, layout.width), {
    start: alignEnsemble(bundled, layout),
    trees: Math.min(200, Math.ceil(10 * Math.sqrt(usable.length))),
    depth: usable.length < 100 ? 3 : 5,
    learningRate: 0.04,
    minLeafWeight: 3,
    l2: 20,
    rowShare: 0.5,
    featureShare: 0.5,
    random: seededRandom(seed),
    onProgress,
  });
  return { ...bundled, features: layout.names, ensemble, own: own.toData(keepsOwn) };
}
