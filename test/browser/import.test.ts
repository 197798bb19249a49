import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { workbook } from '../corpus/workbook.ts';
import { serve, visit } from './site.ts';

const TEXT = 'Raised bogs are made of peat. Peat cutting drains the bog.';
const MARKUP = '<img src=x> bog';
const upload = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });

async function folderWith(files) {
  const root = await mkdtemp(join(tmpdir(), 'keyleaf-'));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content);
  }
  return root;
}

/** As from the file manager: a scripted DataTransfer cannot hold a folder. */
async function drop(page, target, path) {
  const { x, y } = await target.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: x + 30, y: y + 30, data });
  }
}

async function openZone() {
  const site = await serve();
  const visitor = await visit({ url: `${site.url}#collection` });
  const zone = visitor.page.locator('import-zone').first();
  await zone.getByRole('button', { name: 'Choose files' }).waitFor();
  await zone.evaluate((element) =>
    element.addEventListener('import', ({ detail }) => {
      window.choice = { paths: detail.files.map(({ path }) => path), ...detail.options };
    }),
  );
  return { ...visitor, zone, choice: () => visitor.page.evaluate(() => window.choice) };
}

test('one corrected layout serves all tables with those columns', async () => {
  const { page, zone, click, choice, errors } = await openZone();
  const header = ['Titel', 'Inhalt', 'Fach'];
  // The workbook's library unpacks large sheets in another way.
  const mills = Array.from({ length: 9999 }, (_, row) => [
    `Mill ${row}`,
    `It grinds ${row ** 3} sacks.`,
    'mill/corn',
  ]);
  await zone
    .locator('#files')
    .setInputFiles([
      upload('a.csv', `${header.join(';')}\nMoore;${TEXT};${MARKUP}/peat\n`),
      upload('b.xlsx', workbook({ One: [header, ...mills] })),
    ]);
  await page.getByRole('heading', { name: 'a.csv and 1 other table' }).waitFor();
  await page.getByLabel('Use of Fach').selectOption('Topics');
  await page.getByLabel('Between topics').selectOption('Slashes');
  await expect.poll(() => page.locator('table-preview ul li').allTextContents()).toEqual([MARKUP, 'peat']);
  await click('Import 2 files');
  const layout = { title: 'Titel', text: ['Inhalt'], topics: ['Fach'], separator: '/' };
  expect((await choice()).tables).toMatchObject({ 'a.csv': layout, 'b.xlsx': layout });
  await page.getByText('Loaded 10,000 documents.').waitFor();
  expect(errors).toEqual([]);
});

test('a dropped folder is walked, and skipped files are grouped by reason', async () => {
  const { page, zone, click, choice } = await openZone();
  const pictures = Array.from({ length: 250 }, (_, index) => [`pictures/${index}.png`, 'x']);
  const root = await folderWith({
    'bogs/a.txt': TEXT,
    'mills/cut.pdf': '%PDF-1.4',
    ...Object.fromEntries(pictures),
  });
  await drop(page, zone, root);
  await page.getByLabel('Subfolders are topics').check();
  await click('Import 252 files');
  expect((await choice()).folderTopics).toBe(true);
  expect((await choice()).paths[0]).toMatch(/^keyleaf-\w+\/bogs\/a.txt$/);
  const report = page.locator('import-report');
  await report.getByText('Skipped 251 files').waitFor();
  await click('Show more (246 other files)');
  await report.getByRole('button', { name: 'Show more (46 other files)' }).waitFor();
});

test('the Tag view opens a dropped file, and keeps its text if the next fails or is cancelled', async () => {
  const site = await serve();
  const { page, topics, click } = await visit(site);
  const opener = page.locator('document-opener');
  await opener.getByRole('button').waitFor();
  const root = await folderWith({ 'bogs.html': `<p>${TEXT}</p>` });
  await drop(page, page.locator('text-editor'), join(root, 'bogs.html'));
  await expect.poll(() => topics('TF×IDF')).toContain('bog');

  await opener.locator('input').setInputFiles(upload('a.xlsx', 'cut'));
  expect(await opener.getByRole('alert').innerText()).toContain('a.xlsx is damaged');
  site.tamper = (path, bytes) => (/\/pdf-/.test(path) ? new Promise(() => {}) : bytes);
  await opener.locator('input').setInputFiles(upload('a.pdf', '%PDF-1.4'));
  await opener.getByRole('progressbar').waitFor();
  await click('Cancel');
  await opener.getByRole('button', { name: 'Open a file' }).waitFor();
  expect(await page.getByRole('textbox').innerText()).toBe(TEXT);
});

test('the Tag view opens a PDF and a Word file', async () => {
  const { page, errors } = await visit(await serve());
  const opener = page.locator('document-opener');
  for (const [name, word] of [
    ['bogs.pdf', /bog/i],
    ['bees.docx', /bee/i],
  ]) {
    await opener.locator('input').setInputFiles(join(import.meta.dirname, '../fixtures/documents', name));
    await opener.getByText(name, { exact: true }).waitFor();
    expect(await page.getByRole('textbox').innerText()).toMatch(word);
  }
  expect(errors).toEqual([]);
});

test('a saved model loads into its column and gives the same topics', async () => {
  const { page, paste, click, column, topics } = await visit(await serve());
  await paste('Crude oil prices rose as OPEC cut its output by a million barrels a day.');
  await click('Train on Reuters news');
  await page.getByText('A model holds words from the documents').waitFor();
  await expect.poll(() => topics('Trees')).toContain('crude');
  const before = await topics('Trees');
  const [download] = await Promise.all([page.waitForEvent('download'), click('Save the Trees model')]);
  await click('Remove the Trees model');
  await expect.poll(() => topics('Trees')).toEqual([]);

  const input = page.locator('model-panel input');
  await input.setInputFiles(upload('a.model', 'peat'));
  expect(await page.getByRole('alert').innerText()).toContain('not a Keyleaf model');
  await input.setInputFiles(upload('news.model', await readFile(await download.path())));
  await column('Trees').getByText('Uses news.model').waitFor();
  await expect.poll(() => topics('Trees')).toEqual(before);
});
