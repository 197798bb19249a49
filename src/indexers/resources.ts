import { Analyzer } from '../text/analyzer.ts';
import { type LanguageCode, loadLanguage } from '../text/languages.ts';
import { Lexicon } from '../text/lexicon.ts';
import { AnchorTable } from '../wikipedia/anchors.ts';
import { Articles } from '../wikipedia/articles.ts';
import { openPart, type PackInfo, type PackPart, type PartName, partPath } from '../wikipedia/pack-format.ts';

/**
 * Gets a bundled file, such as `packs/en/words.pack`, and hands its bytes to `open`.
 * `open` rejects a damaged file, so a source that caches must store the bytes only after it has resolved.
 */
export type AssetSource = <T>(path: string, open: (bytes: Uint8Array) => Promise<T>) => Promise<T>;

/** Remembers a promise by key, unless it fails: a retry must try again. */
export function remember<K, T>(cache: Map<K, Promise<unknown>>, key: K, make: () => Promise<T>): Promise<T> {
  let promise = cache.get(key) as Promise<T> | undefined;
  if (!promise) {
    promise = make();
    cache.set(key, promise);
    promise.catch(() => cache.delete(key));
  }
  return promise;
}

/** One language's pack and bundled rankers, each loaded when first asked for. */
export class LanguageResources {
  readonly lang: LanguageCode;
  readonly #source: AssetSource;
  readonly #loaded = new Map<string, Promise<unknown>>();

  constructor(lang: LanguageCode, source: AssetSource) {
    this.lang = lang;
    this.#source = source;
  }

  async info(): Promise<PackInfo> {
    return (await this.#part('words')).info;
  }

  analyzer(): Promise<Analyzer> {
    return remember(this.#loaded, 'analyzer', async () => {
      const [language, part] = await Promise.all([loadLanguage(this.lang), this.#part('words')]);
      return new Analyzer(language, new Lexicon(part.tables, part.info.documents));
    });
  }

  anchors(): Promise<AnchorTable> {
    return remember(this.#loaded, 'anchor table', async () => new AnchorTable(await this.#part('anchors')));
  }

  articles(): Promise<Articles> {
    return remember(this.#loaded, 'article table', async () => new Articles(await this.#part('articles')));
  }

  asset<T>(path: string, open: (bytes: Uint8Array) => Promise<T>): Promise<T> {
    return remember(this.#loaded, path, () => this.#source(path, open));
  }

  #part<Name extends PartName>(name: Name): Promise<PackPart<Name>> {
    return this.asset(partPath(this.lang, name), async (bytes) => {
      const packId = name === 'words' ? undefined : (await this.info()).id;
      return openPart(bytes, { name, lang: this.lang, packId });
    });
  }
}
