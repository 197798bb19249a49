import type { Document } from '../../corpus/document.ts';
import { KeyleafError } from '../../errors.ts';
import { type IndexerName, needsVocabulary } from '../../indexers/registry.ts';
import type { Project } from '../../storage/project/project.ts';
import type { NamedVocabulary, Review, StoredModel, Suggestions } from '../../storage/project/records.ts';
import type { HeldFile } from '../types.ts';
import { Labels } from './labels.ts';
import type { TopicName } from './topic-table.ts';
import type { Tagger } from './types.ts';

/** What another worker needs in order to tag. */
export interface TaggerFiles {
  indexer: IndexerName;
  model?: HeldFile;
  vocabulary?: HeldFile;
}

const heldFiles = new WeakMap<object, HeldFile>();
let filesMade = 0;

/** A project, with the labels that follow from it kept in step. */
export class OpenProject {
  readonly project: Project;
  labels: Labels;

  constructor(project: Project) {
    this.project = project;
    this.labels = new Labels(project);
  }

  get places(): number[] {
    return [...this.project.columns.documents.keys()];
  }

  /** At the next free place, it adds the document. */
  setDocument(place: number, document: Document): void {
    if (place === this.project.size) this.project.add(document);
    else this.project.setItem('documents', place, document);
    this.labels.refresh(place);
  }

  setSuggestions(place: number, suggestions: Suggestions): void {
    this.project.setItem('suggestions', place, suggestions);
    this.labels.refresh(place);
  }

  setReview(place: number, review: Review | null): void {
    this.project.setItem('reviews', place, review);
    this.labels.refresh(place);
  }

  setBanned(banned: TopicName[]): void {
    this.project.configure({ banned });
    this.labels.refreshBans();
  }

  setVocabulary(vocabulary: NamedVocabulary | null): void {
    const { settings, model } = this.project.parts;
    const indexer = settings.tagger === 'model' ? model?.indexer : settings.tagger;
    this.project.setPart('vocabulary', vocabulary);
    this.labels = new Labels(this.project);
    if (indexer && needsVocabulary(indexer)) this.startRun(settings.tagger);
  }

  setModel(indexer: IndexerName, file: Uint8Array, isScorable: boolean): void {
    this.project.setPart('model', { indexer, base64: toBase64(file), isScorable });
    if (this.project.parts.settings.tagger === 'model') this.startRun('model');
  }

  /** Makes every suggestion out of date. */
  startRun(tagger?: Tagger): void {
    this.project.configure({ tagger, run: this.project.parts.settings.run + 1 });
  }

  isUpToDate(place: number): boolean {
    return this.project.columns.suggestions[place]?.run === this.project.parts.settings.run;
  }

  /** The labellers' own lists, unless `topics` has been corrected or added to since. */
  annotatorsOf(place: number, topics: string[]): string[][] | undefined {
    const { documents, reviews } = this.project.columns;
    const isAsGiven = !reviews[place] && topics.length === documents[place].topics.length;
    return isAsGiven ? documents[place].annotators : undefined;
  }

  filesFor(tagger: Tagger): TaggerFiles {
    const { vocabulary } = this.project.parts;
    const indexer = tagger === 'model' ? this.#model().indexer : tagger;
    const files: TaggerFiles = { indexer };
    if (tagger === 'model') files.model = this.modelFile();
    if (vocabulary && needsVocabulary(indexer)) {
      files.vocabulary = hold(vocabulary, () => JSON.stringify(vocabulary.vocabulary));
    }
    return files;
  }

  modelFile(): HeldFile {
    const model = this.#model();
    return hold(model, () => fromBase64(model.base64));
  }

  #model(): StoredModel {
    const { model } = this.project.parts;
    if (!model) throw new KeyleafError('This project has no model yet. Train one, or load a model file.');
    return model;
  }
}

function hold(owner: object, content: () => BlobPart): HeldFile {
  const held = heldFiles.get(owner) ?? { id: `project file ${filesMade++}`, file: new Blob([content()]) };
  heldFiles.set(owner, held);
  return held;
}

function toBase64(bytes: Uint8Array): string {
  const step = 0x2000;
  let binary = '';
  for (let at = 0; at < bytes.length; at += step)
    binary += String.fromCharCode(...bytes.subarray(at, at + step));
  return btoa(binary);
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
