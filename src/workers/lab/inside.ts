import type { Document, DocumentText } from '../../corpus/document.ts';
import { KeyleafError } from '../../errors.ts';
import { prepareExperiment } from '../../evaluation/experiment.ts';
import { sampleTraining } from '../../evaluation/splits.ts';
import type { Example } from '../../indexers/contract.ts';
import { remember } from '../../indexers/resources.ts';
import { type TfidfTrace, indexer as tfidf, traceTfidf } from '../../indexers/tfidf.ts';
import type { TfidfSettings } from '../../indexers/tfidf-settings.ts';
import { loadTracer, type WikipediaTrace } from '../../indexers/wikipedia/trace.ts';
import { seededRandom, shuffle } from '../../learn/random.ts';
import type { ProgressListener } from '../../progress.ts';
import type { Analysis } from '../../text/analysis.ts';
import { detectLanguage } from '../../text/detection.ts';
import { throttle } from '../throttle.ts';
import type { LabCorpus } from './corpus.ts';
import { MOST_DOCUMENTS, MOST_ROWS, SMALL_SAMPLE } from './inside-limits.ts';
import { LabApi } from './lab-api.ts';
import { type Descent, type GrownTree, hasTopic, type Learner, oneByOne, TreeStudy } from './tree-study.ts';

export interface Subject {
  corpus: LabCorpus;
  seed: number;
  /** Counted from 1. With 0, one that suits the instrument is chosen. */
  document: number;
  /** Stands in for the document. */
  ownText?: string;
}

export interface Specimen {
  /** With its title. All spans are places in this. */
  text: string;
  topics: string[];
  number: number;
  corpusSize: number;
}

export interface TreeChoice {
  /** Counted from 1, the commonest first. */
  topic: number;
  /** Learns from a sample, and with both learners. */
  isSmall: boolean;
  pruning: number;
}

export interface TreeLook {
  specimen: Specimen;
  role?: 'training' | 'heldOut';
  topics: { label: string; documents: number }[];
  topic: number;
  sizes: { training: number; heldOut: number };
  /** The numbers of the held-out documents that have the topic. */
  examples: number[];
  /** None where the sample has too few documents with the topic. */
  growths: { learner: Learner; trees: (GrownTree & { descent: Descent })[] }[];
}

/** Long enough to repeat its words, short enough to read on a projector. */
const READABLE_LENGTHS = [700, 1400];

export class InsideApi extends LabApi {
  #key = '';
  /** What was worked out for the present corpus and seed. */
  readonly #made = new Map<unknown, Promise<unknown>>();

  async tfidf(
    subject: Subject,
    settings: TfidfSettings,
    report: ProgressListener,
  ): Promise<{ specimen: Specimen; trace: TfidfTrace }> {
    const documents = await this.#open(subject);
    const { seed } = subject;
    const { specimen, analysis } = await this.#specimen(subject, documents);
    const data = await remember(this.#made, JSON.stringify(settings), async () => {
      const sample = shuffle([...documents], seededRandom(seed)).slice(0, MOST_DOCUMENTS);
      const examples = await this.#examples(sample, report);
      return tfidf.train(oneByOne(examples), { seed, settings, onProgress: report });
    });
    return { specimen, trace: traceTfidf(analysis, data, MOST_ROWS) };
  }

  async maui(subject: Subject): Promise<{ specimen: Specimen; trace: WikipediaTrace }> {
    const { specimen, analysis } = await this.#specimen(subject, await this.#open(subject));
    const resources = this.keyleaf.resources(analysis.analyzer.language.code);
    const trace = await remember(this.#made, resources, () => loadTracer(resources));
    return { specimen, trace: trace(analysis) };
  }

  async tree(subject: Subject, choice: TreeChoice, report: ProgressListener): Promise<TreeLook> {
    const documents = await this.#open(subject);
    const whole = await this.#study(documents, subject.seed, MOST_DOCUMENTS, report);
    const topics = whole.study.set.topics
      .map(({ label, rows }) => ({ label, documents: rows.length }))
      .sort((first, second) => second.documents - first.documents);
    const topic = Math.min(topics.length, choice.topic);
    const { label } = topics[topic - 1];
    const { study, training, heldOut } = choice.isSmall
      ? await this.#study(documents, subject.seed, SMALL_SAMPLE, report)
      : whole;
    const examples = documents.flatMap((each, at) =>
      heldOut.has(each) && hasTopic(each, label) ? [at + 1] : [],
    );
    const document = subject.document || (examples[0] ?? 0);
    const { specimen, analysis } = await this.#specimen({ ...subject, document }, documents);

    const place = study.set.topics.findIndex((each) => hasTopic({ topics: [each.label] }, label));
    const learners: Learner[] = choice.isSmall ? ['sparse', 'ml-cart'] : ['sparse'];
    const growths: TreeLook['growths'] = [];
    for (const learner of place < 0 ? [] : learners) {
      const trees = await remember(
        this.#made,
        [learner, place, choice.isSmall, choice.pruning].join(),
        () => {
          report({ stage: 'Growing trees', done: growths.length, total: learners.length });
          return study.grow(place, learner, choice.pruning);
        },
      );
      growths.push({
        learner,
        trees: trees.map((tree) => ({ ...tree, descent: study.follow(tree.nodes, analysis) })),
      });
    }
    const shown = subject.ownText === undefined ? documents[specimen.number - 1] : undefined;
    const role = shown && (training.has(shown) ? 'training' : heldOut.has(shown) ? 'heldOut' : undefined);
    const sizes = { training: training.size, heldOut: heldOut.size };
    return { specimen, role, topics, topic, sizes, examples, growths };
  }

  #open({ corpus, seed }: Subject): Promise<Document[]> {
    const key = `${corpus.id} ${seed}`;
    if (key !== this.#key) this.#made.clear();
    this.#key = key;
    return this.documents(corpus);
  }

  #study(
    corpus: Document[],
    seed: number,
    most: number,
    report: ProgressListener,
  ): Promise<{ study: TreeStudy; training: Set<Document>; heldOut: Set<Document> }> {
    return remember(this.#made, most, async () => {
      const { documents, folds } = await remember(this.#made, 'split', () =>
        prepareExperiment(corpus, { contestants: [{ indexer: 'trees' }], seed }),
      );
      const { train, test } = sampleTraining(folds[0], most, seededRandom(seed));
      const tested = shuffle([...test], seededRandom(seed)).slice(0, MOST_DOCUMENTS);
      const [training, heldOut] = [train, tested].map((places) => places.map((place) => documents[place]));
      const examples = await this.#examples([...training, ...heldOut], report);
      const study = await TreeStudy.open(examples.slice(0, train.length), examples.slice(train.length), seed);
      return { study, training: new Set(training), heldOut: new Set(heldOut) };
    });
  }

  /** Leaves out the documents that are in a language that cannot be read. */
  async #examples(documents: Document[], listener: ProgressListener): Promise<Example[]> {
    const report = throttle(listener);
    const examples: Example[] = [];
    let refusal: unknown;
    for (const [done, document] of documents.entries()) {
      const lang = await detectLanguage(document).catch((error) => {
        if (!(error instanceof KeyleafError)) throw error;
        refusal = error;
      });
      if (!lang) continue;
      const analysis = await remember(this.#made, document, () => this.keyleaf.analyze(document, lang));
      examples.push({ analysis, topics: document.topics, resources: this.keyleaf.resources(lang) });
      report({ stage: 'Reading documents', done, total: documents.length });
    }
    if (examples.length === 0) throw refusal;
    return examples;
  }

  async #specimen(
    { document, ownText }: Subject,
    documents: Document[],
  ): Promise<{ specimen: Specimen; analysis: Analysis }> {
    const [least, most] = READABLE_LENGTHS;
    const readable = documents.findIndex(({ text }) => text.length >= least && text.length <= most);
    const number = Math.min(documents.length, document || readable + 1 || 1);
    const shown: DocumentText & { topics: string[] } =
      ownText === undefined ? documents[number - 1] : { text: ownText, topics: [] };
    const analysis = await this.keyleaf.analyze(shown);
    const specimen = { text: analysis.text, topics: shown.topics, number, corpusSize: documents.length };
    return { specimen, analysis };
  }
}
