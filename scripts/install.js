// Runs before anything is installed, so it is plain JavaScript on Node's own modules.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isStale = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) =>
    path && !optional && (installed[path]?.version !== version || !existsSync(path)),
);
// Without --ignore-scripts, npm would run `prepare`, and the caller would build a second time.
if (isStale) execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
