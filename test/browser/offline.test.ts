import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { sealDeployment } from '../../src/cli/manifest.ts';
import { folderWith } from '../cli/folder.ts';
import { jsonLines } from '../corpus/memory-file.ts';
import { letterFiles } from './archive.ts';
import { install, PAPERS } from './offline.ts';
import { DIST, serve, visit } from './site.ts';

vi.setConfig({ testTimeout: 180_000 });

const OIL = 'OPEC will cut its output of crude oil by a million barrels a day, as oil prices fall.';
const GERMAN = 'Die Imker in Berlin ernten Honig. Der Honig der Städte ist bei den Imkern beliebt.';
const bundled = ({ requests }) => requests.filter((path) => /\/(packs|rankers|samples)\//.test(path));

test('after one visit, all three views work offline, and a reload too', async () => {
  const site = await serve();
  const { page, go, goOffline, paste, click, topics, add, sees, tagAll, rows, errors } = await install(site);
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect(bundled(site)).toEqual([...new Set(bundled(site))]);
  expect(bundled(site).join()).not.toContain('/de/');
  const cached = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
  );
  expect(bundled({ requests: cached })).toEqual([]);

  await goOffline();
  await page.reload();
  await add(PAPERS);
  await sees('Loaded 2 documents.');
  await tagAll();
  await expect
    .poll(() => rows.locator('.topics').allInnerTexts())
    .toEqual([expect.stringMatching(/bee/i), expect.stringMatching(/bog/i)]);

  await go('Tag');
  await paste(OIL);
  await click('Train on Reuters news');
  await expect.poll(() => topics('Wikipedia')).toContain('OPEC');
  await expect.poll(() => topics('Trees')).toContain('crude');

  await page.goto(`${site.url}#lab?compare.indexers=phrases,svm`);
  await page.getByText('Finished.').waitFor({ timeout: 90_000 });
  await page.getByRole('table', { name: 'Results' }).waitFor();
  await sees('Ready to work offline in English.');
  expect(errors).toEqual([]);
});

test('storing starts after the first topics, and serves the workers that were already running', async () => {
  const site = await serve();
  const { page, paste, click, topics } = await visit(site, { serviceWorkers: 'allow' });
  await paste(OIL);
  await expect.poll(() => topics('Phrases')).toContain('OPEC');
  expect(site.requests.join()).not.toMatch(/keyleaf-offline|pdfjs|samples/);
  await page.getByText(/^Ready to work offline/).waitFor({ timeout: 90_000 });
  expect(bundled(site)).toEqual([...new Set(bundled(site))]);
  site.tamper = () => null;
  await click('Train on Reuters news');
  await expect.poll(() => topics('Trees')).toContain('crude');
});

test('offline, the other language is named as missing until it has been added', async () => {
  const site = await serve();
  const { page, go, goOffline, ready, paste, topics, column, sees } = await install(site);
  await sees('German needs a connection.');
  const online = site.tamper;
  await goOffline();
  await go('Tag');
  await paste(GERMAN);
  expect(await column('Phrases').getByRole('alert').innerText()).toMatch(/German.+not stored on this device/);
  await page.getByRole('button', { name: /^Add German/ }).click();
  await sees('Not everything could be stored');
  site.tamper = online;
  await page.context().setOffline(false);
  await ready('English and German');
  await goOffline();
  await page.reload();
  await paste(GERMAN);
  await expect.poll(() => topics('Phrases')).toContain('Honig');
});

test('an emptied cache is filled again, and Delete everything leaves no cache or service worker', async () => {
  const { page, ready, click, sees, add } = await install(await serve());
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await ready('English');
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  await click('Delete everything');
  await click('Yes, delete everything');
  await sees('Nothing is stored for offline use');
  await sees('is deleted');
  await add(PAPERS);
  await sees('Loaded 2 documents.');
  const left = await page.evaluate(() =>
    Promise.all([caches.keys(), indexedDB.databases(), navigator.serviceWorker.getRegistrations()]),
  );
  expect(left).toEqual([[], [], []]);
});

function copyOfSite() {
  const folder = join(folderWith({}), 'site');
  cpSync(DIST, folder, { recursive: true });
  return folder;
}

const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
  });

test('an update waits until it is whole, the work is saved and no other tab needs the old files', async () => {
  const folder = copyOfSite();
  const site = await serve(folder);
  const { page, click, sees, add, save } = await install(site);
  await add(letterFiles(2));
  await sees('Loaded 2 documents.');
  const otherTab = await page.context().newPage();
  await otherTab.goto(site.url);

  const index = join(folder, 'index.html');
  const oldHtml = readFileSync(index, 'utf8');
  writeFileSync(index, oldHtml.replace('<title>', '<title>New '));
  sealDeployment(folder);
  site.tamper = (path, bytes) => (path === 'index.html' ? oldHtml : bytes);
  await lookForUpdate(page);
  expect(await page.getByText('A new version is ready').count()).toBe(0);
  site.tamper = (path, bytes) => (path.startsWith('assets/') ? null : bytes);
  await lookForUpdate(page);

  await click('Update and reload');
  await sees('Your collection is not saved.');
  await click('Later');
  await page.getByLabel('Project name').fill('Letters');
  await save();
  await click('Update…');
  await click('Update and reload');
  await sees('open in another tab');
  await otherTab.reload();
  expect(await otherTab.title()).toMatch(/^Keyleaf/);
  await otherTab.close();
  await click('Update and reload');
  await click('Open Letters');
  await sees('letter-1');
  expect(await page.title()).toMatch(/^New Keyleaf/);
});

test('an update from "keyleaf site" keeps the old pack until it starts, and then works offline', async () => {
  const folder = copyOfSite();
  const site = await serve(folder);
  const { page, go, goOffline, ready, click, sees, paste, topics } = await install(site);
  const pages = Array.from({ length: 60 }, (_, at) => ({
    title: `Valley ${at}`,
    text: at % 3 ? 'A [[river]] runs through the town.' : 'The [[Ice river|glacier]] feeds a [[river]].',
  }));
  const cwd = folderWith({ 'valleys.jsonl': jsonLines(pages) });
  const keyleaf = (...words) =>
    execFileSync(process.execPath, [resolve('lib/cli/main.js'), ...words], { cwd, stdio: 'pipe' });
  keyleaf('pack', 'valleys.jsonl', '--lang', 'en', '--out', 'mine');
  rmSync(folder, { recursive: true });
  keyleaf('site', 'mine', '--out', folder);
  await lookForUpdate(page);
  await goOffline();

  await go('Tag');
  await page.reload();
  await sees('A new version is ready');
  await paste(OIL);
  await expect.poll(() => topics('Wikipedia')).toContain('OPEC');
  await Promise.all([page.waitForEvent('load'), click('Update and reload')]);
  await ready('English');
  await paste('The glacier melts. Snow feeds the glacier.');
  await expect.poll(() => topics('Wikipedia')).toContain('Ice river');
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
});
