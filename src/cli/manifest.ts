import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type Deployment, MANIFEST_ID, OFFLINE_SCRIPT } from '../storage/manifest.ts';

const ELEMENT = new RegExp(`<script type="application/json" id="${MANIFEST_ID}">.*?</script>|(?=</head>)`);
const BUNDLED = /^(?:packs|rankers|samples)\//;

/** The page's HTML, with the hash and size of each bundled file in `folder`. */
export function withManifest(html: string, folder: string): string {
  const manifest = JSON.stringify(deploymentIn(folder).bundled);
  return html.replace(
    ELEMENT,
    () => `<script type="application/json" id="${MANIFEST_ID}">${manifest}</script>`,
  );
}

/** Lists a finished site's files in its service worker, by which browsers notice a new version. */
export function sealDeployment(folder: string): void {
  const script = join(folder, OFFLINE_SCRIPT);
  const code = readFileSync(script, 'utf8').replace(/^const DEPLOYMENT = .*\n/, '');
  writeFileSync(script, `const DEPLOYMENT = ${JSON.stringify(deploymentIn(folder))};\n${code}`);
}

function deploymentIn(folder: string): Deployment {
  const deployment: Deployment = { page: {}, bundled: {} };
  for (const entry of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    const path = entry.replaceAll(sep, '/');
    // Hosts do not serve hidden files, such as those that a file manager leaves.
    const isHidden = /(?:^|\/)\./.test(path);
    if (isHidden || path === OFFLINE_SCRIPT || !statSync(join(folder, entry)).isFile()) continue;
    const bytes = readFileSync(join(folder, entry));
    const hash = createHash('sha256').update(bytes).digest('base64');
    deployment[BUNDLED.test(path) ? 'bundled' : 'page'][path] = { hash, size: bytes.length };
  }
  return deployment;
}
