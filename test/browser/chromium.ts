import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function find() {
  const installed = onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable');
  return installed ?? [chromium.executablePath()].find(existsSync);
}

/** The command that installs a Debian package, where this user can. */
export function aptInstall(name) {
  const canInstall = process.getuid?.() === 0 && onPath('apt-get');
  return canInstall
    ? `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ${name}`
    : undefined;
}

function install() {
  const command = aptInstall('chromium') ?? 'npx playwright-core install --no-shell chromium';
  execSync(command, { stdio: 'inherit' });
  return find();
}

/** Vitest's global set-up: leaves the browser's path in CHROMIUM_PATH. */
export function setup() {
  const path = process.env.CHROMIUM_PATH || find() || install();
  if (!path || !existsSync(path))
    throw new Error('Chromium was not found. Set CHROMIUM_PATH to its program.');
  process.env.CHROMIUM_PATH = path;
}
