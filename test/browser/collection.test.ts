import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { file, holdPacks, letter, letterFiles, visitCollection } from './archive.ts';
import { serve, visit } from './site.ts';

const jsonLines = (documents) => file('all.jsonl', documents.map((each) => JSON.stringify(each)).join('\n'));
const labelled = (count) =>
  Array.from({ length: count }, (_, number) => {
    const { label, text } = letter(number);
    return { id: `letter-${number}`, text, topics: [label] };
  });

async function withDocuments(site, documents) {
  const visitor = await visitCollection(site);
  await visitor.add(jsonLines(documents));
  await visitor.click('Import 1 file');
  await visitor.page.getByText(/^Loaded [\d,]+ doc/).waitFor({ timeout: 120_000 });
  return visitor;
}

test('a view that fails to load offers Retry, and views keep their state', async () => {
  const site = await serve();
  const { page, paste, click, topics } = await visit(site);
  await paste('Raised bogs are made of peat.');
  const go = (name) => page.getByRole('link', { name, exact: true }).click();
  site.tamper = (path, bytes) => (path.includes('collection-view') ? null : bytes);
  await go('Collection');
  expect(await page.getByRole('alert').innerText()).toContain('could not be loaded');
  site.tamper = (_path, bytes) => bytes;
  await click('Retry');
  await page.locator('import-zone #files').setInputFiles(letterFiles(2));
  await page.getByText('Loaded 2 documents.').waitFor();
  await go('Tag');
  await expect.poll(() => topics('Phrases')).toContain('peat');
  await page.goBack();
  await expect.poll(() => page.getByRole('listbox').getByRole('option').count()).toBe(2);
});

test('takes files that are dropped anywhere on the view', async () => {
  const { page, sees } = await visitCollection(await serve());
  await sees('Give every document its topics');
  for (const number of [1, 2]) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'letter.txt'));
      return transfer;
    }, letter(number).text);
    await page.getByRole('heading', { name: 'Keyleaf' }).dispatchEvent('drop', { dataTransfer });
    await expect.poll(() => page.getByRole('listbox').getByRole('option').count()).toBe(number);
  }
});

test('a missing worker or pack gives an error with Retry', async () => {
  const site = await serve();
  site.tamper = (path, bytes) => (/worker-/.test(path) ? null : bytes);
  const { page, add, click, sees } = await visitCollection(site);
  const retry = async () => {
    const button = page.locator('activity-bar').getByRole('button', { name: 'Retry' });
    await button.waitFor();
    site.tamper = (_path, bytes) => bytes;
    await button.click();
  };
  await add(letterFiles(3));
  await retry();
  await sees('Loaded 3 documents.');
  site.tamper = (path, bytes) => (path.startsWith('packs/') ? bytes.subarray(0, 100) : bytes);
  await click('Tag all');
  await retry();
  await sees('Tagged 3 documents.');
});

test('training is cancelled, run again, and its model serves another project', async () => {
  const site = await serve();
  const { page, click, sees, exported } = await withDocuments(site, labelled(80));
  const release = holdPacks(site);
  await page.getByLabel('Indexer to train').selectOption('svm');
  await click('Train');
  await click('Cancel');
  await sees('Cancelled.');
  release();
  await click('Train');
  await sees(/Trained SVM/);

  const other = await visitCollection(site);
  await other.add(file('new.txt', letter(1001).text));
  await other.click('Load a model');
  await other.choose('Choose a model', await exported('Model'));
  await other.sees('Press Tag all to use it');
  await other.tagAll();
  await expect.poll(other.decisions).toEqual(['Otters suggested']);
});

test('searches, filters and charts topics, with names and topics as text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const { page, click, sees, rows, errors } = await withDocuments(await serve(), [
    { id: markup, text: `The sign says ${markup} in red.`, topics: [markup] },
    ...labelled(24),
  ]);
  expect(await rows.first().locator('.title').innerText()).toBe(markup);
  await page.getByRole('button', { name: 'Otters 3' }).click();
  await expect.poll(() => rows.count()).toBe(3);
  await page.getByRole('searchbox').fill('holt WHISK');
  await expect.poll(() => rows.locator('.title').allInnerTexts()).toEqual(['letter-1', 'letter-9']);
  await page.getByRole('button', { name: 'Otters 2' }).waitFor();

  await click('Topics');
  await page.locator('plot-chart').getByText('Beekeeping').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    click('Download “Documents per topic” as SVG'),
  ]);
  const chart = await readFile(await download.path(), 'utf8');
  expect(chart).toContain('>Beekeeping<');
  expect(chart).not.toMatch(/<img|var\(--/);
  await page.getByRole('button', { name: 'Ferries 3' }).click();
  await page.locator('topic-overview mark').getByText('ferries').first().click();
  await sees('2 of 3');
  expect(await page.locator('collection-view img').count()).toBe(0);
  expect(new URL(page.url()).hash).toBe('#collection');
  expect(errors).toEqual([]);
});

test('reaches the last of 200,000 documents, and draws few', { timeout: 240_000 }, async () => {
  const documents = Array.from({ length: 200_000 }, (_, id) => ({ id, text: `Note ${id}` }));
  const { page, rows, sees } = await withDocuments(await serve(), documents);
  await sees(/^200,000 documents$/);
  const list = page.getByRole('listbox');
  await expect.poll(() => rows.first().getAttribute('aria-setsize')).toBe('200000');
  await list.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  const last = await rows.filter({ hasText: 'Note 199999' }).boundingBox();
  const box = await list.boundingBox();
  expect(Math.abs(last.y + last.height - box.y - box.height)).toBeLessThan(5);
  expect(await rows.count()).toBeLessThan(100);
  await list.press('Home');
  await list.press('End');
  await sees('200,000 of 200,000');
});
