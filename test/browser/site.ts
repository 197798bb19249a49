import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

export const DIST = join(import.meta.dirname, '../../dist');
const SUB_PATH = '/some/sub-path/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: ['--disable-quic'] });
});
afterAll(() => browser?.close());

/** A bare static host for dist/. `site.tamper(path, bytes)` may delay a file, change it, or give null for a 404. */
export async function serve(folder = DIST) {
  const site = { url: '', requests: [], headers: {}, tamper: (_path, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    site.requests.push(pathname);
    const path = pathname.slice(SUB_PATH.length) || 'index.html';
    const file = pathname.startsWith(SUB_PATH) && (await readFile(join(folder, path)).catch(() => null));
    const bytes = file && (await site.tamper(path, file));
    response.writeHead(bytes ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      ...site.headers,
    });
    response.end(bytes || undefined);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return site;
}

/** A first visit, in a browser profile of its own. */
export async function visit(site, { beforeLoad, ...options } = {}) {
  const context = await browser.newContext({
    permissions: ['clipboard-read', 'clipboard-write'],
    // Its downloads would disturb the tests that count or hold requests.
    serviceWorkers: 'block',
    ...options,
  });
  onTestFinished(() => context.close());
  const urls = [];
  const errors = [];
  context.on('request', (request) => urls.push(request.url()));
  if (beforeLoad) await context.addInitScript(beforeLoad);
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(site.url);
  const column = (name) => page.getByRole('region', { name });
  return {
    page,
    urls,
    errors,
    column,
    click: (name) => page.getByRole('button', { name, exact: true }).first().click(),
    topics: (name) => column(name).locator('.label').allTextContents(),
    topic: (name, label) => column(name).getByRole('button', { name: new RegExp(`^${label} \\d`) }),
    marks: () => page.locator('mark').allTextContents(),
    async paste(text) {
      // By name, since another view's field may still be on show.
      await page.getByRole('textbox', { name: 'Your text', exact: true }).focus();
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.press('ControlOrMeta+v');
    },
  };
}
