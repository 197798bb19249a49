import { ConflictError, deleteProject, writeProject } from './database.ts';
import type { Project } from './project.ts';

export interface Saving {
  /** `failed`: work goes on in memory, unsaved, and `message` says why. */
  status: 'off' | 'saving' | 'saved' | 'failed';
  message?: string;
}

/** Keeps the database's copy of one project up to date, once it is turned on. */
export class Saver {
  id: string;
  state: Saving;
  readonly #project: Project;
  readonly #onState: () => void;
  #generation: number;
  #writing?: Promise<void>;
  /** Nothing is stored yet, or a write failed and its changes are missing. */
  #needsAll = false;
  #hasConflict = false;

  /** `stored` is given for a project that was just loaded from the database. */
  constructor(project: Project, onState: () => void, stored?: { id: string; generation: number }) {
    this.#project = project;
    this.#onState = onState;
    this.id = stored?.id ?? newId();
    this.#generation = stored?.generation ?? 0;
    this.state = { status: stored ? 'saved' : 'off' };
    project.takeChanges();
  }

  get isStored(): boolean {
    return this.#generation > 0;
  }

  async turnOn(): Promise<void> {
    await this.settled();
    if (this.state.status === 'saved') return;
    if (this.#hasConflict) {
      this.#forget();
      this.#project.configure({ name: `${this.#project.parts.settings.name} (copy)` });
    }
    this.#needsAll = true;
    this.#writing ??= this.#write();
    await this.settled();
  }

  /** Deletes the stored copy, unless that is by now another tab's work. */
  async turnOff(): Promise<void> {
    await this.settled();
    const before = this.state;
    this.#set({ status: 'off' });
    try {
      if (this.isStored && !this.#hasConflict) await deleteProject(this.id);
    } catch (error) {
      this.#set(before.status === 'saved' ? { status: 'failed', message: describe(error as Error) } : before);
      throw error;
    }
    this.#forget();
    this.#onState();
  }

  noteChange(): void {
    if (this.state.status === 'saved') this.#writing = this.#write();
  }

  async settled(): Promise<void> {
    while (this.#writing) await this.#writing;
  }

  /** Changes that come during one transaction make up the next. */
  async #write(): Promise<void> {
    const project = this.#project;
    this.#set({ status: 'saving' });
    // Lets the step that made the change finish, so that it is stored whole.
    await Promise.resolve();
    try {
      for (
        let changes = project.takeChanges();
        changes.length || this.#needsAll;
        changes = project.takeChanges()
      ) {
        const { name } = project.parts.settings;
        const generation = this.#generation + 1;
        const saved = { id: this.id, name, documents: project.size, savedAt: Date.now(), generation };
        await writeProject(saved, this.#needsAll ? project.records() : changes);
        this.#generation = generation;
        this.#needsAll = false;
      }
      this.#set({ status: 'saved' });
    } catch (error) {
      this.#hasConflict = error instanceof ConflictError;
      this.#set({ status: 'failed', message: describe(error as Error) });
    }
    this.#writing = undefined;
  }

  #forget(): void {
    this.id = newId();
    this.#generation = 0;
    this.#hasConflict = false;
  }

  #set(state: Saving): void {
    this.state = state;
    this.#onState();
  }
}

/** `randomUUID` is withheld from pages on plain HTTP. */
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

function describe({ name, message }: Error): string {
  if (name === 'KeyleafError') return message;
  const cause =
    name === 'QuotaExceededError' ? "The browser's storage is full" : `Storage failed (${message})`;
  return `${cause}. What was saved before is intact. Export the project to keep your work.`;
}
