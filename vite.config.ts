import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defineConfig } from 'vite';
import type { AssetManifest } from './src/storage/asset-store.ts';

const PUBLIC = join(import.meta.dirname, 'public');

function assetManifest(): AssetManifest {
  const manifest: AssetManifest = {};
  for (const path of readdirSync(PUBLIC, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!statSync(join(PUBLIC, path)).isFile()) continue;
    const bytes = readFileSync(join(PUBLIC, path));
    const hash = createHash('sha256').update(bytes).digest('base64');
    manifest[path.replaceAll(sep, '/')] = { hash, size: bytes.length };
  }
  return manifest;
}

export default defineConfig({
  base: './',
  define: { ASSET_MANIFEST: JSON.stringify(assetManifest()) },
  worker: { format: 'es' },
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
