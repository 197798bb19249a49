import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { holdPacks, URI, visitCollection, writeArchive } from './archive.ts';
import { install, PAPERS, storedText } from './offline.ts';
import { serve } from './site.ts';

test('an archive is tagged, reviewed, learned from, exported and moved', { timeout: 240_000 }, async () => {
  const site = await serve();
  const { page, click, sees, choose, tagAll, decisions, exported, errors } = await visitCollection(site);
  await choose('Choose a folder', await writeArchive(3000));
  const report = page.getByRole('region', { name: 'Import report' });
  await report.waitFor({ timeout: 120_000 });
  expect(await report.innerText()).toMatch(/Loaded 3,000 documents.*parish\.ttl.*Skipped 2 files/s);
  expect(await report.innerText()).toMatch(/torn\.pdf.+PDF/);
  const missing = page.getByRole('region', { name: 'Topics that the vocabulary lacks' });
  expect(await missing.getByRole('listitem').innerText()).toMatch(/^Tithes\s+3 documents$/);
  await click('Continue');

  const release = holdPacks(site);
  await click('Tag all');
  await page.getByRole('progressbar').waitFor();
  await click('Cancel');
  await sees('Cancelled.');
  release();
  await tagAll();
  await sees('3,000 of 3,000 tagged');

  await page.getByRole('searchbox').fill('letter-2005');
  await sees(/^1 document$/);
  await page.getByRole('option', { name: /letter-2005/ }).click();
  await expect
    .poll(decisions)
    .toEqual(expect.arrayContaining(['Lighthouses suggested', 'Council suggested']));
  const pointAt = (name) => page.locator('document-pane').getByRole('button', { name, exact: true }).click();
  await pointAt('Lighthouses');
  await expect
    .poll(() => page.locator('marked-text mark').allTextContents())
    .toEqual(['lighthouses', 'lighthouses']);
  await page.keyboard.press('w');
  await page.getByRole('heading', { name: 'Why Lighthouses?' }).waitFor();
  await page.keyboard.type('wa');
  await pointAt('Weather');
  await page.keyboard.type('rnferries\n');
  await pointAt('Council');
  await page.keyboard.press('b');
  const corrected = ['Ferries accepted', 'Lighthouses accepted', 'Weather rejected'];
  const sorted = async () => (await decisions()).sort();
  await expect.poll(sorted).toEqual(corrected);
  await page.keyboard.press('u');
  await expect.poll(sorted).toEqual(['Council suggested', ...corrected]);
  await page.keyboard.press('b');
  await expect.poll(sorted).toEqual(corrected);

  await click('Start reviewing');
  const weakestAt = async (key, position) => {
    await page.getByRole('listbox').press(key);
    await sees(new RegExp(`^${position} of 3,000$`));
    const scores = await page.locator('document-pane li .number').allInnerTexts();
    return Math.min(...scores.map(Number).filter(Number.isFinite));
  };
  await page.getByRole('listbox').locator('[aria-setsize="3000"]').first().waitFor();
  expect(await weakestAt('End', '3,000')).toBeGreaterThan(await weakestAt('Home', '1'));
  await page.keyboard.press('Enter');
  for (let count = 0; count < 5; count++) await page.keyboard.press('Enter');
  await sees('5 of 3,000 reviewed');
  await page.keyboard.press('u');
  await sees('4 of 3,000 reviewed');
  await sees(/^5 of 3,000$/);

  await click('Train');
  const verdict = page.getByText(/F1 went from/);
  await verdict.waitFor({ timeout: 120_000 });
  const [, before, after] = (await verdict.innerText()).match(/from ([\d.]+)% to ([\d.]+)%/);
  expect(Number(after)).toBeGreaterThan(Number(before));

  const annif = unzipSync((await exported('Annif')).buffer);
  const subjects = (number) => {
    const name = Object.keys(annif).find((path) => path.endsWith(`letter-${number}.tsv`));
    return Buffer.from(annif[name]).toString().trim().split('\n');
  };
  expect(Object.keys(annif)).toHaveLength(6000);
  expect(subjects(2005)).toContain(`<${URI}ferries>\tFerries`);
  expect(subjects(2005).join()).not.toMatch(/Weather|Council/);
  expect(subjects(2997)).toContain(`<${URI}lighthouses>\tLighthouses`);

  const other = await visitCollection(site);
  await other.choose('Open a project file', await exported('Project file'));
  await other.sees('4 of 3,000 reviewed');
  await other.sees(`${after}%`);
  for (const title of ['JSON Lines', 'Model']) {
    expect((await other.exported(title)).buffer.equals((await exported(title)).buffer)).toBe(true);
  }
  expect([...errors, ...other.errors]).toEqual([]);
});

test('confidential papers get topics offline, and nothing of them is stored or sent', {
  timeout: 180_000,
}, async () => {
  const site = await serve();
  const { page, goOffline, add, sees, tagAll, rows, urls, errors, savingState } = await install(site);
  await goOffline();
  const requests = site.requests.length;
  await add(PAPERS);
  await sees('Loaded 2 documents.');
  await tagAll();
  await expect
    .poll(() => rows.locator('.topics').allInnerTexts())
    .toEqual([expect.stringMatching(/bee/i), expect.stringMatching(/bog/i)]);
  expect(await savingState()).toBe('Not saved');
  expect(site.requests).toHaveLength(requests);
  expect(urls.filter((url) => !url.replace(/^blob:/, '').startsWith(new URL(site.url).origin))).toEqual([]);
  expect([page.url(), ...urls].join()).not.toMatch(/bogs|bees/);
  expect(Object.keys(await storedText(page))).toEqual([
    'page',
    'keyleaf-assets/some/sub-path/',
    'keyleaf-packs',
    'keyleaf-page/some/sub-path/',
  ]);
  expect(errors).toEqual([]);
});
