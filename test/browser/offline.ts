import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { file, visitCollection } from './archive.ts';

export const PAPERS = ['bogs.pdf', 'bees.docx'].map((name) =>
  file(name, readFileSync(join(import.meta.dirname, '../fixtures/documents', name))),
);

/** A first visit with the service worker, until the page says that it works offline. */
export async function install(site, options) {
  const visitor = await visitCollection(site, { serviceWorkers: 'allow', ...options });
  const { page } = visitor;
  const ready = (languages) =>
    page.getByText(`Ready to work offline in ${languages}.`).waitFor({ timeout: 90_000 });
  await ready('English');
  return {
    ...visitor,
    ready,
    go: (name) => page.getByRole('link', { name, exact: true }).click(),
    /** The host fails too, because Playwright's switch does not reach every worker. */
    async goOffline() {
      site.tamper = () => null;
      await page.context().setOffline(true);
    },
  };
}

/** All that the origin has stored, as text, by the name of its database or cache. */
export function storedText(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const textOf = async (value) => {
      if (value instanceof Blob || ArrayBuffer.isView(value)) {
        const blob = new Blob([value]);
        const isGzip = new Uint8Array(await blob.slice(0, 2).arrayBuffer()).join() === '31,139';
        return new Response(
          isGzip ? blob.stream().pipeThrough(new DecompressionStream('gzip')) : blob,
        ).text();
      }
      if (typeof value !== 'object' || !value) return String(value);
      const parts = value[Symbol.iterator] ? [...value] : Object.entries(value);
      return (await Promise.all(parts.map(textOf))).join();
    };
    // Only words: the packs are megabytes of numbers.
    const words = (text) => [...new Set(text.match(/[a-z]{8,}/gi))].join();
    const stored = { page: JSON.stringify([localStorage, sessionStorage, document.cookie, history.state]) };
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      const contents = [...database.objectStoreNames].flatMap((store) =>
        ['getAll', 'getAllKeys'].map((read) =>
          result(database.transaction(store).objectStore(store)[read]()),
        ),
      );
      stored[name] = words(await textOf(await Promise.all(contents)));
      database.close();
    }
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      const bodies = await Promise.all((await cache.matchAll()).map((response) => response.text()));
      stored[name] = words([...(await cache.keys()).map(({ url }) => url), ...bodies].join());
    }
    return stored;
  });
}
