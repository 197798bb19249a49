import { KeyleafError } from '../../errors.ts';
import { detached } from '../../text/folding.ts';
import { type Concept, createLabel, LABEL_KINDS, type Label, type LabelKind } from '../vocabulary.ts';

const SKOS = 'http://www.w3.org/2004/02/skos/core#';
const SKOS_XL = 'http://www.w3.org/2008/05/skos-xl#';
const TYPE = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type';
const PLAIN_LABEL = 'http://www.w3.org/2000/01/rdf-schema#label';
const DEPRECATED = 'http://www.w3.org/2002/07/owl#deprecated';
const CONTAINERS = ['ConceptScheme', 'Collection', 'OrderedCollection'].map((name) => SKOS + name);
const KINDS = new Map(
  [SKOS, SKOS_XL].flatMap((namespace) =>
    ['prefLabel', 'altLabel', 'hiddenLabel'].map(
      (name, rank) => [namespace + name, LABEL_KINDS[rank]] as const,
    ),
  ),
);

interface Term {
  termType: string;
  value: string;
  language?: string;
}

interface Triple {
  subject: Term;
  predicate: Term;
  object: Term;
}

/** What both RDF parsers are: a stream from text to triples. */
interface TripleParser {
  on(event: 'data', listener: (triple: Triple) => void): unknown;
  on(event: 'error' | 'end', listener: (error?: Error) => void): unknown;
  write(text: string, done: () => void): unknown;
  end(): unknown;
}

/** All that the triples have said so far of one subject. */
interface Resource {
  uri?: string;
  isConcept?: boolean;
  isExcluded?: boolean;
  labels: Label[];
  plainLabels?: Label[];
  /** SKOS-XL's labels are resources, whose text may come later in the file. */
  labelResources?: [LabelKind, Resource][];
  literalForm?: Label;
  broader?: Set<Resource>;
  related?: Set<Resource>;
}

/** The concepts in a text that `parser` reads. `syntax` names its format in messages. */
export async function readSkos(
  text: AsyncIterable<string>,
  parser: TripleParser,
  name: string,
  syntax: string,
): Promise<Concept[]> {
  const graph = new SkosGraph();
  let fault: Error | undefined;
  let resume = (): void => {};
  const step = async (start: () => void): Promise<void> => {
    await new Promise<void>((resolve) => {
      resume = resolve;
      if (fault) resolve();
      else start();
    });
    if (fault) throw new KeyleafError(`${name} is not valid ${syntax}. ${fault.message}`, { cause: fault });
  };
  parser.on('data', (triple) => graph.add(triple));
  parser.on('end', () => resume());
  parser.on('error', (error) => {
    fault ??= error;
    resume();
  });
  let hasStarted = false;
  for await (const piece of text) {
    const rest: string = hasStarted ? piece : piece.trimStart();
    hasStarted ||= rest !== '';
    if (rest) await step(() => parser.write(rest, resume));
  }
  if (hasStarted) await step(() => parser.end());
  return graph.concepts();
}

class SkosGraph {
  readonly #resources = new Map<string, Resource>();

  add({ subject, predicate: { value: property }, object }: Triple): void {
    const kind = KINDS.get(property);
    const isLiteral = object.termType === 'Literal';
    const label = (as: LabelKind): Label => createLabel(detached(object.value), as, object.language);
    if (kind && isLiteral) this.#resource(subject).labels.push(label(kind));
    else if (kind) {
      const resource = this.#resource(subject);
      resource.labelResources ??= [];
      resource.labelResources.push([kind, this.#resource(object)]);
    } else if (property === PLAIN_LABEL) {
      const resource = this.#resource(subject);
      resource.plainLabels ??= [];
      resource.plainLabels.push(label('preferred'));
    } else if (property === TYPE) {
      if (object.value === `${SKOS}Concept`) this.#resource(subject).isConcept = true;
      else if (CONTAINERS.includes(object.value)) this.#resource(subject).isExcluded = true;
    } else if (property === DEPRECATED)
      this.#resource(subject).isExcluded ||= /^(true|1)$/i.test(object.value);
    else if (property === `${SKOS_XL}literalForm`) this.#resource(subject).literalForm = label('preferred');
    else if (property === `${SKOS}broader`) this.#link(subject, 'broader', object);
    else if (property === `${SKOS}narrower`) this.#link(object, 'broader', subject);
    else if (property === `${SKOS}related`) {
      if (subject.value < object.value) this.#link(subject, 'related', object);
      else this.#link(object, 'related', subject);
    }
  }

  concepts(): Concept[] {
    const resources = [...this.#resources.values()];
    // Some files give their concepts a class of their own, or none.
    const hasTypes = resources.some(({ isConcept }) => isConcept);
    const kept = resources
      .filter((resource) => !resource.isExcluded && (hasTypes ? resource.isConcept : !resource.literalForm))
      .map((resource) => ({ resource, labels: labelsOf(resource) }))
      .filter(({ labels }) => labels.length > 0);
    const places = new Map(kept.map(({ resource }, place) => [resource, place]));
    return kept.map(({ resource, labels }) => {
      const concept: Concept = resource.uri ? { uri: resource.uri, labels } : { labels };
      for (const relation of ['broader', 'related'] as const) {
        const linked = [...(resource[relation] ?? [])].flatMap((other) => places.get(other) ?? []);
        if (linked.length > 0) concept[relation] = linked;
      }
      return concept;
    });
  }

  #link(from: Term, relation: 'broader' | 'related', to: Term): void {
    if (from.value === to.value) return;
    const resource = this.#resource(from);
    resource[relation] ??= new Set();
    resource[relation].add(this.#resource(to));
  }

  #resource({ termType, value }: Term): Resource {
    let resource = this.#resources.get(value);
    if (!resource) {
      const key = detached(value);
      resource = { uri: termType === 'NamedNode' ? key : undefined, labels: [] };
      this.#resources.set(key, resource);
    }
    return resource;
  }
}

function labelsOf({ isConcept, labels, labelResources = [], plainLabels = [] }: Resource): Label[] {
  const extended = labelResources.flatMap(([kind, { literalForm }]) =>
    literalForm ? { ...literalForm, kind } : [],
  );
  const own = [...labels, ...extended];
  const standsIn = ({ lang }: Label): boolean =>
    Boolean(isConcept) && !own.some((label) => label.kind === 'preferred' && label.lang === lang);
  return [...own, ...plainLabels.filter(standsIn)].filter(({ text }) => text);
}
