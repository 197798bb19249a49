import type { Document } from '../corpus/document.ts';
import { isInSplit } from '../corpus/split.ts';
import { KeyleafError } from '../errors.ts';
import { type Random, shuffle } from '../learn/random.ts';

/** How documents are divided into those to learn from and those to score. */
export type Protocol =
  /** The corpus's own: learn from the split `train`, score the split named `test`. */
  | { kind: 'own'; test: string }
  | { kind: 'random'; testShare: number }
  /** `all` makes a fold of each document: leave one out. */
  | { kind: 'folds'; folds: number | 'all' }
  /** Score every document and learn from none. */
  | { kind: 'whole' };

/** Places in the list of documents, ascending. */
export interface Fold {
  train: number[];
  test: number[];
}

type Splittable = readonly Pick<Document, 'split'>[];

const TRAINING_SPLIT = 'train';
const TEST_SPLIT = 'test';
const THESIS_TEST_SHARE = 0.1;
const MAX_FOLDS = 1000;

/** The corpus's own split where it has one, so that figures can be compared with published ones. */
export function defaultProtocol(documents: Splittable, needsTraining: boolean): Protocol {
  const has = (split: string): boolean => placesIn(documents, split).length > 0;
  if (has(TEST_SPLIT) && (has(TRAINING_SPLIT) || !needsTraining)) return { kind: 'own', test: TEST_SPLIT };
  return needsTraining ? { kind: 'random', testShare: THESIS_TEST_SHARE } : { kind: 'whole' };
}

export function planFolds(documents: Splittable, protocol: Protocol, random: Random): Fold[] {
  if (protocol.kind === 'own') return [ownFold(documents, protocol.test)];
  const places = documents.map((_, place) => place);
  if (protocol.kind === 'whole') return [{ train: [], test: places }];

  const count = places.length;
  if (count < 2) throw new KeyleafError('One labelled document cannot be split. Add more.');
  const turns = shuffle([...places], random);
  const foldWhere = (isTested: (turn: number) => boolean): Fold => ({
    train: places.filter((place) => !isTested(turns[place])),
    test: places.filter((place) => isTested(turns[place])),
  });
  if (protocol.kind === 'random') {
    const { testShare } = protocol;
    if (!(testShare > 0 && testShare < 1)) throw new KeyleafError('The test share must be between 0 and 1.');
    const tested = Math.min(count - 1, Math.max(1, Math.round(count * testShare)));
    return [foldWhere((turn) => turn < tested)];
  }
  const folds = protocol.folds === 'all' ? count : protocol.folds;
  if (!Number.isInteger(folds) || folds < 2 || folds > count) {
    throw new KeyleafError(`${count} labelled documents make from 2 to ${count} folds, not ${folds}.`);
  }
  if (folds > MAX_FOLDS) {
    throw new KeyleafError(`Each of ${folds} folds would be trained on its own. Use at most ${MAX_FOLDS}.`);
  }
  return Array.from({ length: folds }, (_, fold) => foldWhere((turn) => turn % folds === fold));
}

/** With the same generator a larger sample holds the smaller ones, as a learning curve needs. */
export function sampleTraining({ train, test }: Fold, size: number, random: Random): Fold {
  const sample = shuffle([...train], random).slice(0, size);
  return { train: sample.sort((first, second) => first - second), test };
}

function ownFold(documents: Splittable, testSplit: string): Fold {
  if (testSplit.toLowerCase() === TRAINING_SPLIT) {
    throw new KeyleafError(`The split "${TRAINING_SPLIT}" is learned from. Score another, or use folds.`);
  }
  const test = placesIn(documents, testSplit);
  if (test.length === 0) throw new KeyleafError(`No labelled document is in the split "${testSplit}".`);
  return { train: placesIn(documents, TRAINING_SPLIT), test };
}

function placesIn(documents: Splittable, split: string): number[] {
  return documents.flatMap((document, place) => (isInSplit(document, split) ? [place] : []));
}
