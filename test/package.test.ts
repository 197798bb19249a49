import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { visit } from './browser/site.ts';

const ROOT = join(import.meta.dirname, '..');
const NOT_IN_GIT = ['.git', 'node_modules', 'dist', 'lib', join('public', 'samples')];
const TEXT = 'The glacier melts. Snow feeds the glacier.';
const APP = {
  'package.json': '{ "type": "module" }',
  'text.txt': TEXT,
  'index.html': '<link rel="icon" href="data:,"><script type="module" src="/page.ts"></script>',
  'page.ts': `import { assetsAt, Keyleaf, type Topic } from 'keyleaf';
    const topics: Topic[] = await new Keyleaf(assetsAt('/keyleaf/')).tag('${TEXT}');
    document.title = topics[0].label;`,
  'script.ts': `import { Keyleaf, readCorpus } from 'keyleaf';
    const keyleaf = new Keyleaf();
    const model = await keyleaf.train(readCorpus(['text.txt']), { indexer: 'tfidf' });
    console.log((await keyleaf.tag('${TEXT}', { model }))[0].label);
    // @ts-expect-error
    export const wrong = () => keyleaf.tag('', { indexer: 'unknown' });`,
};

const scratch = mkdtempSync(join(tmpdir(), 'keyleaf-package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd })).stdout;

const SOURCES = {
  /** Of what `npm test` has just built. */
  async tarball() {
    const name = await run(
      ROOT,
      'npm',
      'pack',
      '--ignore-scripts',
      '--silent',
      '--pack-destination',
      scratch,
    );
    return join(scratch, name.trim().split('\n').at(-1));
  },
  /** Of the files as they are now, committed or not. */
  async git() {
    const copy = join(scratch, 'repository');
    cpSync(ROOT, copy, { recursive: true, filter: (path) => !NOT_IN_GIT.includes(relative(ROOT, path)) });
    const git = (...args) =>
      run(copy, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', ...args);
    await git('init');
    await git('add', '.');
    await git('commit', '--no-gpg-sign', '-m', 'Copy');
    return `git+${pathToFileURL(copy)}`;
  },
};

async function install(source) {
  const app = join(scratch, source);
  mkdirSync(app);
  for (const [name, content] of Object.entries(APP)) writeFileSync(join(app, name), content);
  await run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await SOURCES[source]());
  for (const name of ['packs', 'rankers']) {
    cpSync(join(app, 'node_modules/keyleaf/dist', name), join(app, 'public/keyleaf', name), {
      recursive: true,
    });
  }
}

beforeAll(() => Promise.all(Object.keys(SOURCES).map(install)), 600_000);

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const app = join(scratch, source);
  const keyleaf = join(app, 'node_modules/.bin/keyleaf');
  const vite = { root: app, configFile: false, logLevel: 'error' };

  async function expectTagging(server) {
    onTestFinished(() => server.close());
    const { page, errors } = await visit({ url: server.resolvedUrls.local[0] });
    await expect.poll(() => page.title()).toBe('glacier');
    expect(errors).toEqual([]);
  }

  test('`keyleaf` serves a page that tags', async () => {
    const server = spawn(keyleaf, ['--port', '0'], { cwd: app });
    onTestFinished(() => void server.kill());
    const [address] = await once(server.stdout, 'data');
    const { page, paste, errors } = await visit({ url: String(address).trim() });
    await paste(TEXT);
    await expect.poll(() => page.locator('indexer-column .label').allTextContents()).toContain('glacier');
    expect(errors).toEqual([]);
  });

  test('`keyleaf tag` works', async () => {
    expect(JSON.parse(await run(app, keyleaf, 'tag', 'text.txt')).topics[0].label).toBe('glacier');
  });

  test('the library has types for Node and for bundlers, and runs in Node', async () => {
    const tsc = (...args) =>
      run(app, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--target', 'es2022', ...args);
    await tsc('--module', 'preserve', '--noEmit', 'page.ts');
    await tsc('--module', 'nodenext', 'script.ts');
    expect(await run(app, process.execPath, 'script.js')).toBe('glacier\n');
  });

  test('a Vite app tags in development', async () => {
    await expectTagging(await (await createServer({ ...vite, server: { port: 0 } })).listen());
  });

  test("a built Vite app tags, and does not hold the pack builder's dictionary", async () => {
    await build(vite);
    const assets = join(app, 'dist/assets');
    const bytes = readdirSync(assets).reduce((sum, name) => sum + statSync(join(assets, name)).size, 0);
    expect(bytes).toBeLessThan(6e6);
    await expectTagging(await preview({ ...vite, preview: { port: 0 } }));
  });
});
