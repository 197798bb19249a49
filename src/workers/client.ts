/// <reference types="vite/client" />
import { proxy } from 'comlink';
import { type AssetManifest, AssetStore } from '../storage/asset-store.ts';
import type { WorkerApi } from './api.ts';
import { WorkerBridge } from './bridge.ts';
import scriptUrl from './worker.ts?worker&url';

/** Filled in by vite.config.ts. */
declare const ASSET_MANIFEST: AssetManifest;

export const assets = new AssetStore(ASSET_MANIFEST, document.baseURI);

// A worker loaded from a URL escapes the page's <meta> policy; one loaded from a blob inherits it.
const stub = `import(${JSON.stringify(new URL(scriptUrl, document.baseURI))}).catch(reportError)`;
const stubUrl = URL.createObjectURL(new Blob([stub], { type: 'text/javascript' }));

export function createWorker(): WorkerBridge<WorkerApi> {
  return new WorkerBridge<WorkerApi>(
    () => new Worker(stubUrl, { type: 'module' }),
    (api) => api.connect(proxy(assets)),
  );
}
