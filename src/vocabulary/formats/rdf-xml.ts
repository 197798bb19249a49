import { RdfXmlParser } from 'rdfxml-streaming-parser';
import type { Concept } from '../vocabulary.ts';
import { readSkos } from './skos.ts';

/** The library takes a file that is cut short for a whole one. */
class WholeFileParser extends RdfXmlParser {
  #depth = 0;

  protected override onTag(tag: Parameters<RdfXmlParser['onTag']>[0]): void {
    this.#depth++;
    super.onTag(tag);
  }

  protected override onCloseTag(): void {
    this.#depth--;
    super.onCloseTag();
  }

  override _flush(done: (error?: Error) => void): void {
    done(this.#depth > 0 ? new Error('It is cut short.') : undefined);
  }
}

export function read(text: AsyncIterable<string>, name: string): Promise<Concept[]> {
  // Relative URIs need some base, and the file's own place is private.
  const parser = new WholeFileParser({
    baseIRI: 'file:///vocabulary',
    trackPosition: true,
    validateUri: false,
  });
  return readSkos(text, parser, name, 'RDF/XML');
}
