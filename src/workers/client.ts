/// <reference types="vite/client" />
import { proxy } from 'comlink';
import { AssetStore } from '../storage/asset-store.ts';
import { MANIFEST_ID } from '../storage/manifest.ts';
import { OwnPacks } from '../storage/own-packs.ts';
import type { WorkerApi } from './api.ts';
import { WorkerBridge } from './bridge.ts';
import scriptUrl from './worker.ts?worker&url';

const manifest = JSON.parse(document.getElementById(MANIFEST_ID)?.textContent ?? '{}');

export const assets = new AssetStore(manifest, document.baseURI);
export const ownPacks = new OwnPacks(assets);

// A worker loaded from a URL escapes the page's <meta> policy; one loaded from a blob inherits it.
const stub = `import(${JSON.stringify(new URL(scriptUrl, document.baseURI))}).catch(reportError)`;
const stubUrl = URL.createObjectURL(new Blob([stub], { type: 'text/javascript' }));

export function spawnWorker(name?: string): Worker {
  return new Worker(stubUrl, { type: 'module', name });
}

export function createWorker(): WorkerBridge<WorkerApi> {
  return new WorkerBridge<WorkerApi>(spawnWorker, (api) => api.connect(proxy(ownPacks)));
}
