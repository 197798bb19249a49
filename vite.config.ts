import { join } from 'node:path';
import { build, defineConfig, type Plugin } from 'vite';
import { sealDeployment, withManifest } from './src/cli/manifest.ts';
import { OFFLINE_SCRIPT } from './src/storage/manifest.ts';

const PUBLIC = join(import.meta.dirname, 'public');

/** A classic script, which all browsers take for a service worker, under a name that never changes. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  async writeBundle({ dir: outDir = '' }) {
    const input = join(import.meta.dirname, 'src/workers/offline/service-worker.ts');
    const output = { format: 'iife', entryFileNames: OFFLINE_SCRIPT } as const;
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      // Else a test runner's setting brings in Workbox's logging.
      define: { 'process.env.NODE_ENV': '"production"' },
      build: { outDir, emptyOutDir: false, rolldownOptions: { input, output } },
    });
    sealDeployment(outDir);
  },
};

export default defineConfig({
  base: './',
  plugins: [
    { name: 'asset-manifest', transformIndexHtml: (html) => withManifest(html, PUBLIC) },
    serviceWorker,
  ],
  worker: { format: 'es' },
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
