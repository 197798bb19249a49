import { expect, test } from 'vitest';
import { file, holdPacks, letter, letterFiles, visitCollection } from './archive.ts';
import { serve, visit } from './site.ts';

const STOPPED = 'The background worker stopped unexpectedly.';

/** Throws an uncaught error in each worker whose name matches. */
async function kill(page, name = /^/) {
  const crash = (source) => new RegExp(source).test(self.name) && reportError(new Error('Out of memory'));
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(crash, name.source)));
}

async function holdingPacks() {
  const site = await serve();
  const release = holdPacks(site);
  return { site, release, asked: () => expect.poll(() => site.requests.join()).toContain('words.pack') };
}

async function withLetters(site) {
  const visitor = await visitCollection(site);
  await visitor.add(letterFiles(4));
  await visitor.sees('Loaded 4 documents.');
  await visitor.page.getByLabel('Project name').fill('Letters');
  await visitor.page.keyboard.press('Enter');
  return visitor;
}

test('the Tag view reports a dead worker, and Retry starts another', async () => {
  const { site, release, asked } = await holdingPacks();
  const { page, paste, column, topics } = await visit(site);
  await paste('Raised bogs are made of peat.');
  await asked();
  await kill(page);
  await column('TF×IDF').getByText(STOPPED).waitFor();
  release();
  await column('TF×IDF').getByRole('button', { name: 'Retry' }).click();
  await expect.poll(() => topics('TF×IDF')).toContain('peat');
});

test.each([
  ['compare', 'compare.indexers=tfidf', 'Finished.'],
  ['inside', 'inside.indexer=tfidf', '4. Multiply and rank'],
  ['coverage', 'coverage.indexers=tfidf', 'Covered by'],
  ['rating', 'rating.indexers=tfidf,phrases&rating.documents=2', 'Document 1 of 2'],
])("the Lab's %s tab reports a dead worker, and runs again", async (tab, query, result) => {
  const { site, release, asked } = await holdingPacks();
  const { page } = await visit({ url: `${site.url}#lab?tab=${tab}&${query}` });
  await asked();
  await kill(page, /^lab /);
  await page.getByRole('alert').filter({ hasText: STOPPED }).first().waitFor();
  release();
  await page
    .getByRole('tabpanel')
    .getByRole('button', { name: /^(Retry|Run|Start|Measure|Compare)/ })
    .first()
    .click();
  await page.getByText(result).first().waitFor();
  expect(await page.getByText(STOPPED).count()).toBe(0);
});

test("a collection outlives its helpers' death", async () => {
  const { site, release, asked } = await holdingPacks();
  const { page, click, sees } = await withLetters(site);
  await click('Tag all');
  await asked();
  await expect
    .poll(() => kill(page, /^$/).then(() => page.locator('activity-bar').getByText(STOPPED).count()))
    .toBe(1);
  release();
  await page.locator('activity-bar').getByRole('button', { name: 'Retry' }).click();
  await sees('Tagged 4 documents.');
});

test("saved work comes back when the project's worker dies, even during a job", async () => {
  const { site, release, asked } = await holdingPacks();
  const { page, click, sees, save, rows, tagAll, savingState } = await withLetters(site);
  await save();
  await click('Tag all');
  await asked();
  await kill(page, /project/);
  await sees(`${STOPPED} “Letters” is open again, as it was last saved.`);
  await expect.poll(() => rows.count()).toBe(4);
  release();
  await tagAll();
  await expect.poll(savingState).toBe('Saved');
});

test("the loss of unsaved work is told at once when the project's worker dies", async () => {
  const { page, sees, add, rows } = await withLetters(await serve());
  await kill(page, /project/);
  await sees(/was closed\..*Work that was not saved is lost\./);
  expect(await rows.count()).toBe(0);
  await add(letterFiles(2));
  await sees('Loaded 2 documents.');
});

test('a reload in the middle of an import keeps whole documents, and importing again adds the rest', async () => {
  const site = await serve();
  const { page, click, sees, save, add, exported, savingState } = await withLetters(site);
  await save();
  const texts = Array.from({ length: 3000 }, (_, number) => letter(number + 4).text);
  // The import stalls at the PDF, whose reader never arrives.
  site.tamper = (path, bytes) => (/pdfjs/.test(path) ? new Promise(() => {}) : bytes);
  const table = file('a.jsonl', texts.map((text) => JSON.stringify({ text })).join('\n'));
  const importing = async (files) => {
    await click('Add files');
    await add(files);
    await click(`Import ${files.length} file${files.length > 1 ? 's' : ''}`);
  };
  await importing([table, file('b.pdf', '%PDF-1.4')]);
  await page
    .locator('work-steps')
    .getByText(/\d{3} documents/)
    .first()
    .waitFor();
  await expect.poll(savingState).toBe('Saved');
  await page.locator('activity-bar').getByRole('progressbar').waitFor();
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await click('Open Letters');

  const stored = async () => {
    const lines = String((await exported('JSON Lines')).buffer)
      .trim()
      .split('\n');
    return lines.slice(4).map((line) => JSON.parse(line).text);
  };
  const kept = await stored();
  expect(kept.length).toBeGreaterThan(0);
  expect(kept).toEqual(texts.slice(0, kept.length));
  await importing([table]);
  await sees('Your files');
  await click('Continue');
  expect(await stored()).toEqual(texts);
});
