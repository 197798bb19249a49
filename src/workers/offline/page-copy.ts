import { type AssetManifest, OFFLINE_SCRIPT } from '../../storage/manifest.ts';
import type { Answers } from './types.ts';

type Answer<Question extends keyof Answers> = Awaited<ReturnType<Answers[Question]>>;

function ask<Question extends keyof Answers>(
  worker: ServiceWorker,
  question: Question,
): Promise<Answer<Question>> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

async function reaches(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  while (![...states, 'redundant'].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
}

/** The page's handle on the service worker, which keeps a copy of its files. */
export class PageCopy {
  /** Another version is stored, and waits for the user. */
  hasUpdate = false;
  readonly #bundled: AssetManifest;
  readonly #onChange: () => void;
  #registration?: ServiceWorkerRegistration;

  constructor(bundled: AssetManifest, onChange: () => void) {
    this.#bundled = bundled;
    this.#onChange = onChange;
  }

  /** Resolves once the copy is whole. */
  async store(): Promise<void> {
    const active = await this.#install();
    const stored = active && (await ask(active, 'verify'));
    if (!stored) throw new Error('The page’s files could not be stored.');
    // They differ if the site changed during a first visit, or after a reload that bypassed the worker.
    const scripts = [...document.scripts].flatMap(({ src }) => src || []);
    const isThisVersion =
      JSON.stringify(stored.bundled) === JSON.stringify(this.#bundled) &&
      Object.keys(stored.page).some((path) => scripts.includes(new URL(path, document.baseURI).href));
    if (!isThisVersion) this.#offerUpdate();
  }

  /** Browsers look for one at each visit, but an installed page may stay open for weeks. */
  lookForUpdate(): void {
    this.#registration?.update().catch(() => {});
  }

  /** Makes the stored version the one that the next load gets. False while another tab uses the old one. */
  async switchVersion(): Promise<boolean> {
    const installing = this.#registration?.installing;
    if (installing) await reaches(installing, 'installed', 'activated');
    const waiting = this.#registration?.waiting;
    if (!waiting) return true;
    if (!(await ask(waiting, 'takeOver'))) return false;
    await reaches(waiting, 'activated');
    return true;
  }

  async #install(): Promise<ServiceWorker | null> {
    const registration = await navigator.serviceWorker.register(OFFLINE_SCRIPT);
    this.#registration = registration;
    registration.onupdatefound = () => this.#watch(registration);
    this.#watch(registration);
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    if (worker) await reaches(worker, 'activated');
    return registration.active;
  }

  async #watch(registration: ServiceWorkerRegistration): Promise<void> {
    if (!registration.active) return;
    if (registration.installing) await reaches(registration.installing, 'installed', 'activated');
    if (registration.waiting) this.#offerUpdate();
  }

  #offerUpdate(): void {
    this.hasUpdate = true;
    this.#onChange();
  }
}
