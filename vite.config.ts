import { join } from 'node:path';
import { defineConfig } from 'vite';
import { withManifest } from './src/cli/manifest.ts';

const PUBLIC = join(import.meta.dirname, 'public');

export default defineConfig({
  base: './',
  plugins: [{ name: 'asset-manifest', transformIndexHtml: (html) => withManifest(html, PUBLIC) }],
  worker: { format: 'es' },
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
