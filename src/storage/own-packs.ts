import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { LanguageCode } from '../text/languages.ts';
import type { PackFiles } from '../wikipedia/pack-files.ts';
import type { AssetLender } from './asset-store.ts';
import { ifAvailable } from './availability.ts';

interface Schema extends DBSchema {
  packs: { key: string; value: PackFiles };
}

export interface OwnPack extends PackFiles {
  /** False where the browser would not store it, so that it lasts only as long as the page. */
  isStored: boolean;
}

/** The user's packs, one for a language, lent in place of the bundled ones. It fires `change`. */
export class OwnPacks extends EventTarget implements AssetLender {
  readonly packs = new Map<LanguageCode, OwnPack>();
  readonly #bundled: AssetLender;
  /** Comlink closes a proxy that is no longer referred to, even while a call on it waits. */
  readonly #opening = new Set<unknown>();
  readonly #database: Promise<IDBPDatabase<Schema> | undefined>;

  constructor(bundled: AssetLender) {
    super();
    this.#bundled = bundled;
    this.#database = ifAvailable(openPacks()).then((opened) => {
      for (const pack of opened?.stored ?? []) this.packs.set(pack.info.lang, { ...pack, isStored: true });
      this.dispatchEvent(new Event('change'));
      return opened?.database;
    });
  }

  async lend(path: string, open: (file: Blob) => Promise<void>): Promise<void> {
    await this.#database;
    const own = [...this.packs.values()].find(({ files }) => path in files);
    if (!own) return this.#bundled.lend(path, open);
    this.#opening.add(open);
    return open(own.files[path]).finally(() => this.#opening.delete(open));
  }

  async add(pack: PackFiles): Promise<void> {
    const database = await this.#database;
    const key = await database?.put('packs', pack, pack.info.lang).catch(() => undefined);
    this.packs.set(pack.info.lang, { ...pack, isStored: key !== undefined });
    this.dispatchEvent(new Event('change'));
  }

  async remove(lang: LanguageCode): Promise<void> {
    if (this.packs.get(lang)?.isStored) await (await this.#database)?.delete('packs', lang);
    this.packs.delete(lang);
    this.dispatchEvent(new Event('change'));
  }
}

async function openPacks(): Promise<{ database: IDBPDatabase<Schema>; stored: PackFiles[] }> {
  const database: IDBPDatabase<Schema> = await openDB<Schema>('keyleaf-packs', 1, {
    upgrade: (created) => created.createObjectStore('packs'),
    blocking: () => database.close(),
  });
  return { database, stored: await database.getAll('packs') };
}
