import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { file, letterFiles } from './archive.ts';
import { serve, visit } from './site.ts';

const QUICK = 'tab=rating&rating.indexers=phrases,tfidf&rating.documents=2';

async function visitLab(site, query) {
  const visitor = await visit({ url: `${site.url}#lab?${query}` });
  const { page } = visitor;
  const ballot = page.getByRole('region', { name: 'Rate a suggestion' });
  return {
    ...visitor,
    ballot,
    hash: () => page.evaluate(() => location.hash),
    go: (name) => page.getByRole('link', { name, exact: true }).click(),
    chooseCorpus: () => page.getByRole('button', { name: /^Corpus/ }).click(),
    /** Presses the key for every suggestion that is left, and gives them. */
    async rateAll(key) {
      const labels = [];
      await ballot.waitFor();
      while (await ballot.isVisible()) {
        labels.push(await ballot.locator('.label').innerText());
        await page.keyboard.press(key);
      }
      return labels;
    },
    async download(name) {
      const started = page.waitForEvent('download');
      await visitor.click(`Download “${name}” as CSV`);
      return readFile(await (await started).path(), 'utf8');
    },
  };
}

test('nothing of the Lab loads before it is opened, and then only the open tab', async () => {
  const site = await serve();
  const { page, paste, topics } = await visit(site);
  await paste('Raised bogs are made of peat.');
  await expect.poll(() => topics('Phrases')).toContain('peat');
  const loaded = () =>
    site.requests.flatMap((path) => path.match(/lab-view|(compare|rating)-panel/)?.[0] ?? []);
  expect(loaded()).toEqual([]);
  await page.goto(`${site.url}#lab?${QUICK}`);
  await page.getByText('Document 1 of 2').waitFor();
  expect(loaded()).toEqual(['lab-view', 'rating-panel']);
});

test('a copied link gives someone else the same settings and the same suggestions', async () => {
  const site = await serve();
  const sender = await visitLab(site, QUICK);
  for (const [label, value] of Object.entries({ Seed: '7', 'Topics from each': '2' })) {
    await sender.page.getByLabel(label).fill(value);
    await sender.page.keyboard.press('Enter');
  }
  await sender.click('Copy link');
  const [, query] = (await sender.page.evaluate(() => navigator.clipboard.readText())).split('#lab?');
  expect(query).toBe('tab=rating&seed=7&rating.indexers=phrases,tfidf&rating.documents=2&rating.top=2');
  const labels = await sender.rateAll('g');
  expect(labels.length).toBeGreaterThan(3);
  expect(await (await visitLab(site, query)).rateAll('b')).toEqual(labels);

  await sender.go('Tag');
  await sender.go('Lab');
  await expect.poll(sender.hash).toBe(`#lab?${query}`);
  await sender.page.getByRole('heading', { name: 'Share rated good' }).waitFor();
  expect(sender.errors).toEqual([]);
});

test('a link to the defaults undoes the settings of someone who has the Lab open', async () => {
  const { page, click, hash } = await visitLab(await serve(), '');
  await click('Copy link');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.getByRole('tab', { name: 'Compare' }).press('ArrowLeft');
  await page.getByLabel('Seed').fill('3');
  await page.keyboard.press('Enter');
  expect(await hash()).toBe('#lab?tab=rating&seed=3');
  await page.goto(link);
  await expect.poll(() => page.getByLabel('Seed').inputValue()).toBe('1');
  expect(await page.getByRole('tab', { selected: true }).innerText()).toBe('Compare');
});

test('a bad link says what was not understood, and runs with the rest', async () => {
  const query = `${QUICK}&seed=x&corpus=own&rating.top=99&<b>old=1`;
  const { page, ballot, hash } = await visitLab(await serve(), query);
  await ballot.waitFor();
  const notice = await page.getByRole('status').filter({ hasText: '“seed”' }).innerText();
  expect(notice).toContain('“seed”, “<b>old”, “rating.top”');
  expect(notice).toContain('own documents');
  expect(await hash()).toBe(`#lab?${QUICK}`);
});

test("rates the user's files blind, by keyboard, and keeps them out of the link", async () => {
  const { page, ballot, chooseCorpus, rateAll, download, hash, errors } = await visitLab(
    await serve(),
    QUICK,
  );
  await chooseCorpus();
  await page.locator('corpus-picker #files').setInputFiles([...letterFiles(3), file('church.png', 'x')]);
  await page.getByText('Skipped 1 file').waitFor();
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByText(/^Letter \d to the council/).waitFor();
  expect(await page.getByRole('button', { name: 'SVM' }).count()).toBe(0);
  expect(await ballot.innerText()).not.toMatch(/Phrases|TF×IDF/);

  await page.keyboard.press('b');
  await page.keyboard.press('u');
  const labels = await rateAll('g');
  const shares = await download('Share rated good');
  expect(shares).toContain('"phrases",6,6,1,0.6096');
  expect(shares).toContain('"tfidf",6,6,1,0.6096');
  expect((await download('Your ratings')).match(/"good"/g)).toHaveLength(labels.length);
  expect(await hash()).toBe(`#lab?${QUICK.replace('&', '&corpus=own&')}`);
  expect(errors).toEqual([]);
});

test("the lesson plan's links are understood", async () => {
  const plan = await readFile(new URL('../../docs/lesson-plan.md', import.meta.url), 'utf8');
  const queries = plan.match(/(?<=`#lab\?)[^`]+/g);
  expect(queries).toHaveLength(5);
  const site = await serve();
  for (const query of queries) {
    const { page, hash } = await visitLab(site, query);
    await page.getByRole('tabpanel').locator('.controls').first().waitFor();
    expect(await hash()).toBe(`#lab?${query}`);
    await page.close();
  }
});

test('takes the open collection as its corpus', async () => {
  const { page, go, chooseCorpus } = await visitLab(await serve(), QUICK);
  await go('Collection');
  await page.locator('collection-view #files').setInputFiles(letterFiles(2));
  await page.getByText('Loaded 2 documents.').waitFor();
  await go('Lab');
  await chooseCorpus();
  await page.getByRole('button', { name: /^The open collection/ }).click();
  await page
    .locator('rating-panel')
    .getByText(/^Letter \d to the council/)
    .waitFor();
  expect(await page.getByRole('button', { name: /^Corpus/ }).innerText()).toContain('no labels');
});

test('a panel that fails to load offers Retry, and its work can be cancelled and started again', async () => {
  const site = await serve();
  site.tamper = (path, bytes) => (path.includes('rating-panel') ? null : bytes);
  const { page, click, ballot } = await visitLab(site, QUICK);
  expect(await page.getByRole('alert').innerText()).toContain('could not be loaded');
  let release: () => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  site.tamper = (path, bytes) => (path.startsWith('samples/') ? released.then(() => bytes) : bytes);
  await click('Retry');
  await click('Cancel');
  release();
  await click('Start');
  await ballot.waitFor();
});
