import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { serve, visit } from './site.ts';

async function open(query) {
  const site = await serve();
  const visitor = await visit({ url: `${site.url}#lab?tab=inside&${query}` });
  const rows = (name) => visitor.column(name).locator('tbody th').allTextContents();
  return { ...visitor, rows };
}
const poll = (read) => expect.poll(read, { timeout: 30_000 });

test('a tree grows with its depth, downloads, and meets ml-cart', async () => {
  const { page, rows, errors } = await open('inside.depth=1');
  const counts = () =>
    page
      .locator('.tree svg text')
      .filter({ hasText: /\d+ of \d+$/ })
      .count();
  await poll(counts).toBe(3);
  await page.getByRole('slider', { name: 'Depth' }).press('End');
  await poll(counts).toBeGreaterThan(15);
  expect(page.url()).toContain('inside.depth=30');

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /The tree for .* as SVG/ }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/^<svg.*\d+ of \d+</s);

  await page.getByLabel('Learner').selectOption({ index: 2 });
  await poll(() => rows('Scores at depth 30')).toContain('ml-cart, held out');
  expect(errors).toEqual([]);
});

test('one’s own text goes through TF×IDF and Maui, and stays out of the link', async () => {
  const { page, click, rows, errors } = await open('inside.indexer=tfidf');
  await click('Your own text');
  await page
    .getByLabel('Your text')
    .fill('Mercury orbits the Sun. The planets circle, and each planet shines.');
  await poll(() => rows('4. Multiply and rank')).toContain('planet');
  expect(await rows('4. Multiply and rank')).not.toContain('planets');
  await page.getByLabel('Lemmas').uncheck();
  await page.getByLabel('Nouns and names only').uncheck();
  await poll(() => rows('4. Multiply and rank')).toEqual(expect.arrayContaining(['planets', 'each']));

  await click('Maui');
  await click('Mercury');
  await poll(async () => (await rows('3. Choose a sense'))[0]).toBe('Mercury (planet)');
  expect(await rows('5. Rank')).toContain('Mercury (planet)');
  expect(page.url()).not.toMatch(/mercury/i);
  expect(errors).toEqual([]);
});
