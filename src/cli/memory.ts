import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { MemoryGauge } from '../evaluation/run.ts';

function bytesInUse(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/** Counts the heap and typed arrays. It collects garbage first, so that earlier work hides no growth. */
export const heapGauge: MemoryGauge = () => {
  setFlagsFromString('--expose-gc');
  // The second collection waits until the first one's typed arrays have been freed.
  runInNewContext('gc(); gc()');
  const before = bytesInUse();
  return () => bytesInUse() - before;
};
