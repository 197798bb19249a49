import { DELETION_CHANNEL } from '../../storage/site-data.ts';
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, type LanguageCode, languageOfTag } from '../../text/languages.ts';
import { assets, ownPacks } from '../../workers/client.ts';
import { PageCopy } from '../../workers/offline/page-copy.ts';
import { SAMPLE_LANGUAGE, SAMPLE_PATH } from '../../workers/sample.ts';

/** Storing waits until the user's own work has needed no download for this long. */
const QUIET_MS = 4000;

export type OfflineStatus = 'unsupported' | 'storing' | 'ready' | 'failed' | 'deleted';

const languageOf = (path: string): string => (path === SAMPLE_PATH ? SAMPLE_LANGUAGE : path.split('/')[1]);

/** Stores the page, and all files of the languages in use, in the background. */
export class OfflineKeeper {
  status: OfflineStatus = navigator.serviceWorker ? 'storing' : 'unsupported';
  /** The bytes that each language lacks; empty until the page itself is stored. */
  missing = new Map<LanguageCode, number>();
  readonly page: PageCopy;
  readonly #onChange: () => void;
  readonly #wanted = new Set<LanguageCode>();
  #quietFrom = performance.now() + QUIET_MS;
  #isPageStored = false;
  #work = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.page = new PageCopy(assets.manifest, onChange);
    if (this.status === 'unsupported') return;
    assets.addEventListener('progress', () => {
      if (assets.progress) this.#quietFrom = performance.now() + QUIET_MS;
    });
    assets.addEventListener('stored', () => this.status === 'ready' && this.store());
    ownPacks.addEventListener('change', () => this.store());
    addEventListener('online', () => this.store());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && this.status === 'ready') this.page.lookForUpdate();
    });
    new BroadcastChannel(DELETION_CHANNEL).onmessage = () => this.#report('deleted');
    this.store();
  }

  /** Stores what is missing, and `lang` too. */
  store(lang?: LanguageCode): void {
    if (lang) this.#wanted.add(lang);
    this.#work = this.#work.then(() => this.#storeAll()).catch(() => this.#report('failed'));
  }

  async #storeAll(): Promise<void> {
    if (!this.#isPageStored) {
      // On a later visit there is nothing to download, so nothing to wait for.
      if (!navigator.serviceWorker.controller && !(await this.#turn())) return;
      await this.page.store();
      this.#isPageStored = true;
    }
    // Surveyed after each file, because the user may turn to another language meanwhile.
    const tried = new Set<string>();
    for (let [path] = await this.#survey(); path; [path] = await this.#survey()) {
      if (tried.has(path)) throw new Error(`The browser did not keep ${path}.`);
      if (!(await this.#turn())) return;
      await assets.keep(path);
      tried.add(path);
    }
    this.#report('ready');
  }

  /** Brings `missing` up to date, and gives the files to fetch, smallest first. */
  async #survey(): Promise<string[]> {
    const own = [...ownPacks.packs.values()].filter(({ isStored }) => isStored);
    const held = [...(await assets.storedPaths()), ...own.flatMap(({ files }) => Object.keys(files))];
    const size = (path: string): number => assets.manifest[path].size;
    const lacking = Object.keys(assets.manifest).filter((path) => !held.includes(path));
    const lackingIn = (lang: LanguageCode): string[] => lacking.filter((path) => languageOf(path) === lang);
    for (const lang of LANGUAGE_CODES) {
      if (held.some((path) => languageOf(path) === lang)) this.#wanted.add(lang);
      this.missing.set(
        lang,
        lackingIn(lang).reduce((sum, path) => sum + size(path), 0),
      );
    }
    if (!this.#wanted.size)
      this.#wanted.add(navigator.languages.map(languageOfTag).find(Boolean) ?? DEFAULT_LANGUAGE);
    return [...this.#wanted].flatMap(lackingIn).sort((a, b) => size(a) - size(b));
  }

  /** Waits until the user's work leaves the connection free. False if everything has been deleted. */
  async #turn(): Promise<boolean> {
    this.#report('storing');
    while (assets.progress || performance.now() < this.#quietFrom) {
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS / 10));
    }
    return this.status !== 'deleted';
  }

  #report(status: OfflineStatus): void {
    if (this.status !== 'deleted') this.status = status;
    this.#onChange();
  }
}
