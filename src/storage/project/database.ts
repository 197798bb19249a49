import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { KeyleafError } from '../../errors.ts';
import { ifAvailable } from '../availability.ts';
import { databaseNames } from '../site-data.ts';
import { Project } from './project.ts';
import type { ProjectRecord } from './records.ts';

const NAME = 'keyleaf-projects';
const VERSION = 1;
const STORES = ['projects', 'records'] as const;

export interface SavedProject {
  id: string;
  name: string;
  documents: number;
  savedAt: number;
  /** Counts writes. A tab may write only on top of the one that it last saw. */
  generation: number;
}

interface Schema extends DBSchema {
  projects: { key: string; value: SavedProject };
  records: { key: [id: string, kind: string, start: number]; value: ProjectRecord };
}

export class ConflictError extends KeyleafError {}

export async function listProjects(): Promise<SavedProject[]> {
  if (!(await databaseNames()).includes(NAME)) return [];
  const projects = await withDatabase((database) => database.getAll('projects'));
  return projects.sort((first, second) => second.savedAt - first.savedAt);
}

export async function loadProject(id: string): Promise<{ project: Project; generation: number }> {
  const [saved, records] = await withDatabase((database) => {
    const transaction = database.transaction(STORES);
    return Promise.all([
      transaction.objectStore('projects').get(id),
      transaction.objectStore('records').getAll(recordsOf(id)),
      transaction.done,
    ]);
  });
  if (!saved) throw new KeyleafError('That project is no longer on this device.');
  const project = await Project.from(records, `The saved project “${saved.name}”`);
  project.configure({ name: saved.name });
  return { project, generation: saved.generation };
}

/** Writes all the records or none. A project that is already there keeps its name. */
export function writeProject(saved: SavedProject, records: ProjectRecord[]): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const write = async (): Promise<void> => {
      const before = await transaction.objectStore('projects').get(saved.id);
      if ((before?.generation ?? 0) !== saved.generation - 1) {
        throw new ConflictError(
          'Another tab has changed or deleted this project. Save again to keep your version as a copy, or export it.',
        );
      }
      for (const record of records) {
        const start = 'start' in record ? record.start : 0;
        await transaction.objectStore('records').put(record, [saved.id, record.kind, start]);
      }
      await transaction.objectStore('projects').put({ ...saved, name: before?.name ?? saved.name });
    };
    await Promise.all([write(), transaction.done]).catch((error) => {
      // A fault that is not a request's own leaves the transaction open, and it would commit its first half.
      try {
        transaction.abort();
      } catch {}
      throw error;
    });
  });
}

export function renameProject(id: string, name: string): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('projects', 'readwrite');
    await Promise.all([store.get(id).then((saved) => saved && store.put({ ...saved, name })), done]);
  });
}

export function deleteProject(id: string): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    await Promise.all([
      transaction.objectStore('projects').delete(id),
      transaction.objectStore('records').delete(recordsOf(id)),
      transaction.done,
    ]);
  });
}

/** An array sorts after every string. */
function recordsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

/** No connection stays open, so this tab never keeps another from upgrading or deleting. */
async function withDatabase<T>(action: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const opening = open();
  try {
    const database = await ifAvailable(opening);
    if (database) return await action(database);
    throw new KeyleafError(
      'The browser refuses storage, or a tab with another version of Keyleaf holds it. Export the project to keep your work.',
    );
  } finally {
    opening.then((database) => database.close()).catch(() => {});
  }
}

async function open(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      database.createObjectStore('projects', { keyPath: 'id' });
      database.createObjectStore('records');
    },
  });
}
