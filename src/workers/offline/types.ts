import type { Deployment } from '../../storage/manifest.ts';

/** What the page can ask a service worker. */
export interface Answers {
  /** Its version, once all the page's files are in the cache; undefined if some cannot be had. */
  verify(): Promise<Deployment | undefined>;
  /** Replaces the version in use, unless another tab still needs that one's files. */
  takeOver(): Promise<boolean>;
}

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  fetch: Lasting & { request: Request; respondWith(response: Promise<Response>): void };
  message: Lasting & MessageEvent<keyof Answers>;
}

/** TypeScript's own worker types cannot share a program with those of the DOM. */
export interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): void;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}
