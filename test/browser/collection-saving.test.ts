import { expect, test } from 'vitest';
import { letterFiles, visitCollection } from './archive.ts';
import { serve } from './site.ts';

async function withCorrection(site) {
  const visitor = await visitCollection(site);
  await visitor.add(letterFiles(4));
  await visitor.sees('Loaded 4 documents.');
  await visitor.tagAll();
  await visitor.click('Start reviewing');
  await visitor.page.keyboard.type('rnTithes\n\n');
  await visitor.sees('1 of 4 reviewed');
  return visitor;
}

test('unsaved work is not left without a warning, and saved work survives a reload', async () => {
  const { page, click, sees, save, exported, savingState } = await withCorrection(await serve());
  expect(await savingState()).toBe('Not saved');
  const warnings = [];
  page.on('dialog', (dialog) => warnings.push(dialog.type()) && dialog.dismiss());
  await page.evaluate(() => location.reload());
  await expect.poll(() => warnings).toEqual(['beforeunload']);

  await page.getByLabel('Project name').fill('Parish letters');
  await save();
  const before = await exported('JSON Lines');
  await page.reload();
  await click('Open Parish letters');
  await sees('1 of 4 reviewed');
  expect(await savingState()).toBe('Saved');
  expect(String((await exported('JSON Lines')).buffer)).toBe(String(before.buffer));
  expect(warnings).toHaveLength(1);
});

test('after Delete everything, the project file brings the same work back', async () => {
  const { page, click, sees, save, add, exported } = await withCorrection(await serve());
  await save();
  const before = String((await exported('JSON Lines')).buffer);
  const project = await exported('Project file');
  await click('Projects');
  await sees(/Keyleaf uses [\d.]+ MB/);
  await click('Delete everything');
  await click('Keep it');
  await sees('Open now');
  await click('Delete everything');
  await click('Yes, delete everything');
  await sees('is deleted');
  await sees('No project is saved');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  await add(project);
  await sees('1 of 4 reviewed');
  expect(before).toContain('Tithes');
  expect(String((await exported('JSON Lines')).buffer)).toBe(before);
});

const FAULTS = {
  refused: (worker) =>
    worker.evaluate(() => {
      indexedDB.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    }),
  full: (worker) =>
    worker.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    }),
  'held by another tab': (worker) =>
    worker.evaluate(() => {
      indexedDB.open = () => Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
    }),
};

test.each(Object.keys(FAULTS))(
  'when storage is %s, work goes on unsaved and earlier data stays',
  async (fault) => {
    const { page, click, sees, save, savingState } = await withCorrection(await serve());
    await page.getByLabel('Project name').fill('Letters');
    await save();
    await Promise.allSettled(page.workers().map(FAULTS[fault]));
    await click('Go on reviewing');
    await page.keyboard.press('Enter');
    await sees('2 of 4 reviewed');
    await expect.poll(savingState).toBe('Not saved');
    const [download] = await Promise.all([page.waitForEvent('download'), click('Download the project')]);
    expect(download.suggestedFilename()).toBe('Letters.keyleaf');

    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    await click('Open Letters');
    await sees('1 of 4 reviewed');
  },
);
