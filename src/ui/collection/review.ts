import type { DocumentView, Edit, RowTopic, TopicEvidence } from '../../workers/collection/types.ts';
import type { Workspace } from './workspace.ts';

/**
 * The open document and the topic in hand. Commands wait for each other, so keys that are typed ahead of the
 * worker's answers still land on the topic and document that they were meant for.
 */
export class Review {
  document?: DocumentView;
  /** In the list, if the document is in it. */
  position?: number;
  cursor = 0;
  evidence: TopicEvidence[] = [];
  /** The reviewer went past the list's last document. */
  isAtEnd = false;
  readonly #workspace: Workspace;
  readonly #onChange: () => void;
  /** By place, for finding the way back after Undo. */
  readonly #positions = new Map<number, number>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(workspace: Workspace, onChange: () => void) {
    this.#workspace = workspace;
    this.#onChange = onChange;
  }

  get topic(): RowTopic | undefined {
    return this.document?.topics[this.cursor];
  }

  /** Opens the first document of a new list, once that is made. Whoever makes it reports its failure. */
  restart(search: Promise<unknown>): void {
    const made = search.catch(() => {});
    this.#enqueue(async () => {
      await made;
      this.#positions.clear();
      await this.#goTo(0);
      this.isAtEnd = false;
    });
  }

  goTo(position: number, label?: string): void {
    this.#enqueue(() => this.#goTo(position, label));
  }

  step(by: 1 | -1, total: number): void {
    this.#enqueue(async () => {
      const position = this.isAtEnd ? total + by : (this.position ?? -1) + by;
      if (position >= 0 && position < total) await this.#goTo(position);
    });
  }

  point(at: (cursor: number) => number): void {
    this.#enqueue(async () => this.#point(at(this.cursor)));
  }

  /** On the topic in hand. Deciding the same again takes the decision back. */
  decide(kind: 'accept' | 'reject'): void {
    this.#enqueue(async () => {
      const { document, topic } = this;
      if (!document || !topic) return;
      const isRepeat = topic.status === `${kind}ed`;
      await this.#edit({ kind: isRepeat ? 'reset' : kind, place: document.place, label: topic.label });
      if (!isRepeat) this.#point(this.cursor + 1);
    });
  }

  ban(): void {
    this.#enqueue(async () => this.topic && this.#edit({ kind: 'ban', label: this.topic.label }));
  }

  add(label: string): void {
    this.#enqueue(async () => {
      if (!this.document) return;
      await this.#edit({ kind: 'add', place: this.document.place, label }, label);
    });
  }

  finish(): void {
    this.#enqueue(async () => {
      if (!this.document) return;
      await this.#workspace.client.edit({ kind: 'review', place: this.document.place, reviewed: true });
      await this.#goTo((this.position ?? -1) + 1);
    });
  }

  reopen(): void {
    this.#enqueue(
      async () =>
        this.document && this.#edit({ kind: 'review', place: this.document.place, reviewed: false }),
    );
  }

  /** Goes back to where the edit was made. */
  undo(): void {
    this.#enqueue(async () => {
      const edit = await this.#workspace.client.undo();
      const place = edit && 'place' in edit ? edit.place : this.document?.place;
      if (edit && place !== undefined) await this.#show(place, 'label' in edit ? edit.label : undefined);
    });
  }

  /** After an edit that was made elsewhere. */
  refresh(): void {
    this.#enqueue(async () => this.document && this.#show(this.document.place));
  }

  #enqueue(command: () => Promise<unknown>): void {
    this.#queue = this.#queue.then(() => this.#workspace.attempt(() => command().finally(this.#onChange)));
  }

  async #edit(edit: Edit, label?: string): Promise<void> {
    await this.#workspace.client.edit(edit);
    if (this.document) await this.#show(this.document.place, label);
  }

  async #goTo(position: number, label?: string): Promise<void> {
    const [row] = await this.#workspace.client.rows(position, 1);
    if (row) {
      this.#positions.set(row.place, position);
      return this.#show(row.place, label, true);
    }
    this.document = undefined;
    this.position = undefined;
    this.isAtEnd = true;
  }

  async #show(place: number, label?: string, afresh = place !== this.document?.place): Promise<void> {
    this.document = await this.#workspace.client.document(place);
    this.position = this.#positions.get(place);
    this.isAtEnd = false;
    const { topics } = this.document;
    const named = topics.findIndex((topic) => topic.label.toLowerCase() === label?.toLowerCase());
    const undecided = topics.findIndex(({ status }) => status === 'suggested');
    this.#point(named >= 0 ? named : afresh ? undecided : this.cursor);
    if (afresh) this.evidence = [];
    if (afresh || (this.topic && !this.evidence.some((found) => found.label === this.topic?.label)))
      this.#fetchEvidence();
  }

  #point(cursor: number): void {
    this.cursor = Math.max(0, Math.min(cursor, (this.document?.topics.length ?? 0) - 1));
  }

  /** Outside the queue, since it may have to load an indexer. */
  #fetchEvidence(): void {
    const place = this.document?.place;
    if (place === undefined || !this.document?.topics.length) return;
    this.#workspace.attempt(async () => {
      const evidence = await this.#workspace.client.evidence(place);
      if (place !== this.document?.place) return;
      this.evidence = evidence;
      this.#onChange();
    });
  }
}
