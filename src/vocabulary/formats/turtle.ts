import { StreamParser } from 'n3';
import type { Concept } from '../vocabulary.ts';
import { readSkos } from './skos.ts';

/** N-Triples is a subset of Turtle. */
export function read(text: AsyncIterable<string>, name: string): Promise<Concept[]> {
  return readSkos(text, new StreamParser(), name, 'Turtle or N-Triples');
}
