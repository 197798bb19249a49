import type { Progress } from '../progress.ts';
import { AssetCache } from './asset-cache.ts';
import { download } from './download.ts';
import type { AssetManifest, AssetVersion } from './manifest.ts';

/** What a worker needs of the store. */
export interface AssetLender {
  /** Hands a file to `open`, and caches it only once that has resolved. */
  lend(path: string, open: (file: Blob) => Promise<void>): Promise<void>;
}

interface HeldFile {
  file: Blob;
  cached: boolean;
}

/**
 * The page's one source of bundled files. All workers borrow from it, so a file is fetched once even
 * without IndexedDB. It fires `progress` while it downloads, and `stored` once it has cached a file.
 */
export class AssetStore extends EventTarget implements AssetLender {
  readonly manifest: AssetManifest;
  readonly #base: string;
  readonly #cache: AssetCache;
  readonly #held = new Map<string, Promise<HeldFile>>();
  #downloads = { running: 0, done: 0, total: 0 };
  #borrowers = 0;

  constructor(manifest: AssetManifest, base: string) {
    super();
    this.manifest = manifest;
    this.#base = base;
    this.#cache = new AssetCache(manifest, base);
    // A service worker prunes for itself: it may hold the files of an update that waits.
    if (!globalThis.navigator?.serviceWorker?.controller) this.#cache.prune();
  }

  /** Bytes over all overlapping downloads; undefined unless a borrower waits for them. */
  get progress(): Progress | undefined {
    const { running, done, total } = this.#downloads;
    return running && this.#borrowers
      ? { stage: `Downloading ${(total / 1e6).toFixed(1)} MB`, done, total }
      : undefined;
  }

  async lend(path: string, open: (file: Blob) => Promise<void>): Promise<void> {
    this.#borrowers++;
    await this.#use(path, open).finally(() => this.#borrowers--);
  }

  /** Caches a file that nobody needs yet. */
  keep(path: string): Promise<void> {
    return this.#use(path, async (file) => {
      // A file that has been lent may have found no room in the cache then.
      if ((await this.#held.get(path))?.cached) await this.#cache.put(path, file);
    });
  }

  async storedPaths(): Promise<string[]> {
    return (await this.#cache.list()).flatMap(({ path, isCurrent }) => (isCurrent ? path : []));
  }

  async #use(path: string, open: (file: Blob) => Promise<void>): Promise<void> {
    const version = this.manifest[path];
    if (!version) throw new Error(`This copy of Keyleaf was built without ${path}.`);
    const holding = this.#held.get(path) ?? this.#obtain(path, version);
    this.#held.set(path, holding);
    let held: HeldFile | undefined;
    try {
      held = await holding;
      await open(held.file);
    } catch (error) {
      if (this.#held.get(path) === holding) this.#held.delete(path);
      if (!held?.cached) throw error;
      // The stored copy has gone bad, which a download can mend without troubling the user.
      this.#held.set(path, this.#held.get(path) ?? this.#replace(path, version));
      return this.#use(path, open);
    }
    if (held.cached) return;
    held.cached = true;
    await this.#cache.put(path, held.file);
    this.dispatchEvent(new Event('stored'));
  }

  async #obtain(path: string, version: AssetVersion): Promise<HeldFile> {
    const file = await this.#cache.get(path);
    return file ? { file, cached: true } : this.#download(path, version);
  }

  async #replace(path: string, version: AssetVersion): Promise<HeldFile> {
    await this.#cache.delete(path);
    return this.#download(path, version);
  }

  async #download(path: string, version: AssetVersion): Promise<HeldFile> {
    if (!this.#downloads.running) this.#downloads = { running: 0, done: 0, total: 0 };
    this.#downloads.running++;
    this.#downloads.total += version.size;
    const advance = (bytes: number): void => {
      this.#downloads.done += bytes;
      this.dispatchEvent(new Event('progress'));
    };
    advance(0);
    try {
      return { file: await download(path, this.#base, version, advance), cached: false };
    } finally {
      this.#downloads.running--;
      advance(0);
    }
  }
}
