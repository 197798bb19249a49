import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Browser, chromium, type Page } from 'playwright-core';
import sirv from 'sirv';
import { build } from 'vite';
import { PUBLIC_FOLDER } from '../../scripts/data.ts';
import { withManifest } from '../../src/cli/manifest.ts';
import { setup } from '../browser/chromium.ts';

let browser: Promise<Browser> | undefined;
let timedPage: Promise<string> | undefined;

function launched(): Promise<Browser> {
  setup();
  browser ??= chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: ['--disable-quic'] });
  return browser;
}

export const chromiumVersion = async () => (await launched()).version();
export const closeChromium = async () => (await browser)?.close();

/** Serves a site on loopback, and opens a page in a new profile, for as long as `use` runs. */
export async function withSite<T>(
  site: RequestListener,
  use: (page: Page, url: string) => Promise<T>,
  locale = 'en',
): Promise<T> {
  const context = await (await launched()).newContext({
    locale,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const server = createServer(site);
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return await use(await context.newPage(), `http://127.0.0.1:${server.address().port}/`);
  } finally {
    await context.close();
    server.close().closeAllConnections();
  }
}

async function buildTimedPage(): Promise<string> {
  const outDir = mkdtempSync(join(tmpdir(), 'keyleaf-bench-'));
  process.on('exit', () => rmSync(outDir, { recursive: true }));
  await build({
    configFile: false,
    plugins: [{ name: 'asset-manifest', transformIndexHtml: (html) => withManifest(html, PUBLIC_FOLDER) }],
    worker: { format: 'es' },
    root: join(import.meta.dirname, 'timed'),
    publicDir: PUBLIC_FOLDER,
    logLevel: 'error',
    build: { outDir },
  });
  return outDir;
}

/** In a new worker. With `job.watchesMemory`, the result has the page process's `peakBytes`.
 * `fileBytes` is served as `job.file`. */
export async function inChromium(job, fileBytes?: Buffer) {
  timedPage ??= buildTimedPage();
  const folder = sirv(await timedPage);
  const site: RequestListener = (request, response) =>
    request.url === `/${job.file}` ? response.end(fileBytes) : folder(request, response);
  return withSite(site, async (page, url) => {
    await page.goto(url);
    let peakBytes = 0;
    const watch = () =>
      largestRenderer().then(
        (bytes) => (peakBytes = Math.max(peakBytes, bytes)),
        () => {},
      );
    const timer = job.watchesMemory && setInterval(watch, 200);
    try {
      // As one string, which Playwright passes far more quickly than objects.
      const result = await page.evaluate((json) => window.runJob(JSON.parse(json)), JSON.stringify(job));
      return { ...result, peakBytes: peakBytes || undefined };
    } finally {
      clearInterval(timer);
    }
  });
}

/** The resident memory of the largest page process, workers included. */
async function largestRenderer(): Promise<number> {
  const session = await (await launched()).newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', ids.join(',')]);
  return 1024 * Math.max(...stdout.trim().split(/\s+/).map(Number));
}
