import type { Project } from '../../storage/project/project.ts';
import { Saver } from '../../storage/project/saver.ts';
import type { Undo } from './edits.ts';
import { OpenProject } from './open-project.ts';
import { Search } from './search.ts';
import type { CollectionState } from './types.ts';

/** All that lasts as long as one project is open. */
export class Session {
  readonly open: OpenProject;
  readonly search: Search;
  readonly saver: Saver;
  readonly undos: Undo[] = [];
  /** The revision that was last read from a file or written to one. */
  revisionOnFile: number;
  readonly #revisionOffset: number;

  /** The revisions that the page sees go on from `lastRevision`. */
  constructor(
    project: Project,
    onChange: () => void,
    lastRevision = 0,
    stored?: { id: string; generation: number },
  ) {
    this.open = new OpenProject(project);
    this.search = new Search(this.open);
    this.saver = new Saver(project, onChange, stored);
    this.revisionOnFile = stored ? -1 : project.revision;
    this.#revisionOffset = lastRevision + 1;
    project.onChange = () => {
      this.saver.noteChange();
      onChange();
    };
  }

  get revision(): number {
    return this.#revisionOffset + this.open.project.revision;
  }

  state(): CollectionState {
    const { project, labels } = this.open;
    const { settings, vocabulary, model } = project.parts;
    const { documents, suggestions, reviews } = project.columns;
    const counts = { tagged: 0, reviewed: 0, labelled: 0 };
    documents.forEach(({ topics }, place) => {
      const review = reviews[place];
      if (suggestions[place]) counts.tagged++;
      if (review?.reviewed) counts.reviewed++;
      if (review ? labels.confirmed(place).length : topics.length) counts.labelled++;
    });
    const isKept = this.saver.state.status === 'saved' || project.revision === this.revisionOnFile;
    return {
      id: this.saver.id,
      name: settings.name,
      revision: this.revision,
      documents: project.size,
      ...counts,
      vocabulary: vocabulary
        ? { name: vocabulary.name, concepts: vocabulary.vocabulary.concepts.length }
        : undefined,
      model: model ? { indexer: model.indexer } : undefined,
      taggedWith: settings.tagger,
      history: settings.history,
      banned: [...new Set(settings.banned.map((name) => labels.table.get(name).label))],
      undo: this.undos.at(-1)?.description,
      saving: this.saver.state,
      hasUnsavedWork: project.size > 0 && !isKept,
    };
  }
}
