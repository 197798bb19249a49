import { PrecacheController } from 'workbox-precaching';
import { AssetCache } from '../../storage/asset-cache.ts';
import { download } from '../../storage/download.ts';
import type { Deployment } from '../../storage/manifest.ts';
import type { Answers, ServiceWorkerScope } from './types.ts';

declare const self: ServiceWorkerScope;
declare const DEPLOYMENT: Deployment;

const { scope } = self.registration;
const cacheName = `keyleaf-page${new URL(scope).pathname}`;
const pageFiles = new PrecacheController({ cacheName });
pageFiles.addToCacheList(
  Object.entries(DEPLOYMENT.page).map(([url, { hash }]) => ({
    url,
    // A name in assets/ changes with the content, so the browser's own copy will do.
    revision: url.startsWith('assets/') ? null : hash,
    integrity: `sha256-${hash}`,
  })),
);

/** An update starts by itself once all tabs are closed, perhaps offline, so it brings the packs that it changes. */
async function renewBundledFiles(): Promise<void> {
  const cache = new AssetCache(DEPLOYMENT.bundled, scope);
  for (const path of new Set((await cache.list()).map((stored) => stored.path))) {
    const version = DEPLOYMENT.bundled[path];
    if (version && !(await cache.get(path))) await cache.put(path, await download(path, scope, version));
  }
}

const answers: Answers = {
  verify() {
    // Another site on the origin may have emptied the cache. Installing fetches only what is missing.
    const installing = pageFiles.install({ type: 'install', waitUntil() {} });
    return installing.then(
      () => DEPLOYMENT,
      () => undefined,
    );
  },
  async takeOver() {
    const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
    const isOnlyTab = tabs.filter(({ url }) => new URL('.', url).href === scope).length <= 1;
    if (isOnlyTab) self.skipWaiting();
    return isOnlyTab;
  },
};

self.addEventListener('install', (event) => {
  event.waitUntil(pageFiles.install(event).then(renewBundledFiles));
});

self.addEventListener('activate', (event) => {
  const pruning = new AssetCache(DEPLOYMENT.bundled, scope).prune();
  event.waitUntil(Promise.all([pageFiles.activate(event), pruning, self.clients.claim()]));
});

// Only installing writes to the cache, so what the user has deleted stays deleted.
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const key = pageFiles.getCacheKeyForURL(origin + pathname.replace(/\/$/, '/index.html'));
  if (key)
    event.respondWith(caches.match(key, { cacheName }).then((stored) => stored ?? fetch(event.request)));
});

self.addEventListener('message', (event) => {
  event.waitUntil(answers[event.data]().then((answer) => event.ports[0].postMessage(answer)));
});
