import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { holdPacks } from './archive.ts';
import { serve, visit } from './site.ts';

const OIL = `OPEC ministers met in Vienna to discuss the price of crude oil. Saudi Arabia will cut its oil output by
a million barrels a day, and OPEC expects crude to reach 20 dollars a barrel. The refinery in Kuwait needs oil too.`;
const TRAIN = 'Train on Reuters news';
const isPack = (path) => /\/(packs|rankers|samples)\//.test(path);

test('tags a pasted text in three columns, from a sub-path, asking no other origin and no pack twice', async () => {
  const site = await serve();
  const { page, paste, click, topics, column, urls, errors } = await visit(site);
  const tagWithAll = async () => {
    await paste(OIL);
    await click(TRAIN);
    await expect.poll(() => topics('TF×IDF')).toEqual(expect.arrayContaining(['OPEC', 'oil']));
    await expect.poll(() => topics('Wikipedia')).toEqual(expect.arrayContaining(['OPEC', 'Saudi Arabia']));
    await expect.poll(() => topics('Trees')).toContain('crude');
  };
  await tagWithAll();
  const link = column('Wikipedia').getByRole('link', { name: 'Read about OPEC' });
  expect(await link.getAttribute('href')).toBe('https://en.wikipedia.org/wiki/OPEC');
  expect(await column('Trees').locator('header').innerText()).toMatch(/\d m?s/);

  const fetched = site.requests.filter(isPack);
  expect(fetched).toContain('/some/sub-path/packs/en/words.pack');
  expect(fetched).toEqual([...new Set(fetched)]);
  await page.reload();
  await tagWithAll();
  expect(site.requests.filter(isPack)).toEqual(fetched);

  expect(urls.some((url) => url.includes('/assets/worker-'))).toBe(true);
  expect(new Set(urls.map((url) => new URL(url).origin))).toEqual(new Set([new URL(site.url).origin]));
  expect(errors).toEqual([]);
});

test('marks a topic under the pointer or the focus, follows edits, explains and copies', async () => {
  const { page, paste, topic, topics, marks, click } = await visit(await serve());
  await paste('🌊 The <b>glacier</b> melts.\r\nGlaciers feed the river.');
  await topic('TF×IDF', 'glacier').hover();
  await expect.poll(marks).toEqual(['glacier', 'Glaciers']);
  await page.mouse.move(0, 0);
  await expect.poll(marks).toEqual([]);
  await topic('TF×IDF', 'river').focus();
  await expect.poll(marks).toEqual(['river']);

  await page.keyboard.press('Enter');
  expect(await page.getByRole('complementary').innerText()).toContain('1 place in the text');
  await page.getByRole('textbox').focus();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('Two rivers. ');
  await expect.poll(marks).toEqual(['rivers', 'river']);
  await page.keyboard.press('Escape');
  await expect.poll(marks).toEqual([]);

  await click('Copy the TF×IDF topics');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe((await topics('TF×IDF')).join('\n'));
});

test('says plainly why a text has no topics', async () => {
  const { page, paste, column, click } = await visit(await serve());
  for (const text of ['and the of', '?!']) {
    await paste(text);
    await expect.poll(() => column('TF×IDF').innerText()).toContain('No topics in this text');
    await click('Clear');
    await expect.poll(() => column('TF×IDF').innerText()).not.toContain('No topics');
  }
  await paste('これは日本語で書かれた文章です。');
  await page.getByRole('status').filter({ hasText: 'cannot read' }).waitFor();
});

test.each([
  ['oak', 'oak '.repeat(500_000)],
  ['glacier', `${'==\n'.repeat(200_000)}The glacier.`],
])('finds and marks %s in a huge text', async (label, text) => {
  const { paste, topic, marks, errors } = await visit(await serve());
  await paste(text);
  await topic('TF×IDF', label).click();
  await expect.poll(marks).toContain(label);
  expect((await marks()).length).toBeLessThanOrEqual(300);
  expect(errors).toEqual([]);
});

test('a huge text can be cancelled, and tagged after all', async () => {
  const site = await serve();
  const release = holdPacks(site);
  const { paste, click, column, topics } = await visit(site);
  await paste('oak '.repeat(500_000));
  await click('Cancel');
  await column('TF×IDF').getByText('Cancelled.').waitFor();
  release();
  await click('Retry');
  await expect.poll(() => topics('TF×IDF')).toEqual(['oak']);
});

test('the first topics do not wait for the larger parts of the pack', async () => {
  const site = await serve();
  site.tamper = (path, bytes) => (/anchors|articles/.test(path) ? new Promise(() => {}) : bytes);
  const { click, topics, column } = await visit(site);
  await click('Coral reefs');
  await expect.poll(() => topics('TF×IDF')).toContain('coral');
  await expect.poll(() => column('Wikipedia').innerText()).toContain('Downloading');
});

test.each([
  ['a missing worker', /worker-/, () => null],
  ['a missing indexer script', /tfidf-/, () => null],
  ['a missing pack', /words\.pack/, () => null],
  ['a pack that is cut short', /words\.pack/, (bytes) => bytes.subarray(0, 1000)],
])('%s gives an error, and Retry mends it', async (_, pattern, spoil) => {
  const site = await serve();
  site.tamper = (path, bytes) => (pattern.test(path) ? spoil(bytes) : bytes);
  const { paste, topics, column } = await visit(site);
  await paste(OIL);
  await column('TF×IDF').getByRole('alert').waitFor();
  site.tamper = (_path, bytes) => bytes;
  await column('TF×IDF').getByRole('button', { name: 'Retry' }).click();
  await expect.poll(() => topics('TF×IDF')).toContain('oil');
});

test('trains, cancels and trains again, without IndexedDB and fetching nothing twice', async () => {
  const site = await serve();
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  site.tamper = (path, bytes) => (path.startsWith('samples') ? released.then(() => bytes) : bytes);
  const beforeLoad = () => Object.defineProperty(window, 'indexedDB', { value: undefined });
  const { click, topics, column, errors } = await visit(site, { beforeLoad });
  await click('Wheat harvest');
  await click(TRAIN);
  await column('Trees').getByRole('progressbar').waitFor();
  await expect.poll(() => site.requests.join()).toContain('samples');
  await click('Cancel');
  await click(TRAIN);
  release();
  await expect.poll(() => topics('Trees')).toContain('wheat');
  const fetched = site.requests.filter(isPack);
  expect(fetched).toEqual([...new Set(fetched)]);
  expect(errors).toEqual([]);
});

test('fits a phone, and starts on less than 100 kB of script and style', async () => {
  const site = await serve();
  let html = '';
  let size = 0;
  site.tamper = (path, bytes) => {
    if (path === 'index.html') html = String(bytes);
    if (path.startsWith('assets/') && html.includes(path)) size += gzipSync(bytes).length;
    return bytes;
  };
  const { page, click, topics } = await visit(site, { viewport: { width: 360, height: 740 } });
  await click('Oil market');
  await expect.poll(() => topics('Wikipedia')).toContain('OPEC');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(size).toBeGreaterThan(0);
  expect(size).toBeLessThan(100_000);
});

test('the articles are asked for only once the default indexer has its files', async () => {
  const site = await serve();
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  site.tamper = (path, bytes) => (path.endsWith('phrases.ranker') ? released.then(() => bytes) : bytes);
  const { click, topics } = await visit(site);
  await click('Oil market');
  await expect.poll(() => topics('TF×IDF')).toContain('oil');
  expect(site.requests.join()).not.toContain('articles.pack');
  release();
  await expect.poll(() => topics('Wikipedia')).toContain('OPEC');
});
