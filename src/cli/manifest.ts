import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type AssetManifest, MANIFEST_ID } from '../storage/manifest.ts';

const ELEMENT = new RegExp(`<script type="application/json" id="${MANIFEST_ID}">.*?</script>|(?=</head>)`);
const PAGE_ITSELF = /^(?:assets\/|index\.html$)/;

/** The page's HTML, with the hash and size of each bundled file in `folder`. */
export function withManifest(html: string, folder: string): string {
  const manifest: AssetManifest = {};
  for (const entry of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    const path = entry.replaceAll(sep, '/');
    if (PAGE_ITSELF.test(path) || !statSync(join(folder, entry)).isFile()) continue;
    const bytes = readFileSync(join(folder, entry));
    manifest[path] = { hash: createHash('sha256').update(bytes).digest('base64'), size: bytes.length };
  }
  const element = `<script type="application/json" id="${MANIFEST_ID}">${JSON.stringify(manifest)}</script>`;
  return html.replace(ELEMENT, () => element);
}
