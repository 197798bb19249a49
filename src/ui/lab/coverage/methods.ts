import { INDEXER_NAMES, INDEXERS } from '../../../indexers/registry.ts';
import { colourOf } from '../../shared/indexer-colour.ts';

export interface MethodLook {
  title: string;
  colour: string;
  /** An SVG dash pattern, which tells the grey yardsticks apart. */
  dashes?: string;
}

const YARDSTICK_DASHES: Record<string, string> = { 'frequent words': '7 4', 'random words': '1 4' };

export function lookOf(method: string): MethodLook {
  const indexer = INDEXER_NAMES.find((name) => name === method);
  if (indexer) return { title: INDEXERS[indexer].title, colour: colourOf(indexer) };
  const title = method[0].toUpperCase() + method.slice(1);
  return { title, colour: 'var(--ink-soft)', dashes: YARDSTICK_DASHES[method] };
}
