import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { RDF_XML, TURTLE } from '../vocabulary/samples.ts';
import { serve, visit } from './site.ts';

const TEXT = 'Raised bogs are made of turf. Peat cutting drains the bog, and sphagnum dies.';

async function openThesaurus(site, options) {
  const visitor = await visit(site, options);
  await visitor.paste(TEXT);
  await visitor.click('Thesaurus');
  const choose = (name, content) =>
    visitor.page
      .locator('vocabulary-picker input')
      .setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
  return { ...visitor, choose };
}

test('tags with a chosen or dropped vocabulary, and keeps it when the next file is bad', async () => {
  const { page, choose, topics, column, errors } = await openThesaurus(await serve());
  const sorted = async () => (await topics('Thesaurus')).sort();
  await choose('bogs.rdf.gz', gzipSync(RDF_XML));
  await expect.poll(sorted).toEqual(['Peat', 'Raised bogs']);
  const link = column('Thesaurus').getByRole('link', { name: 'Read about Peat' });
  expect(await link.getAttribute('href')).toBe('http://example.org/peat');

  await choose('cut.ttl', TURTLE.slice(0, -9));
  expect(await column('Thesaurus').getByRole('alert').innerText()).toContain('cut.ttl is not valid Turtle');
  expect(await sorted()).toEqual(['Peat', 'Raised bogs']);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Sphagnum\nHeather\n'], 'plants.txt'));
    return transfer;
  });
  await page.locator('vocabulary-picker .zone').dispatchEvent('drop', { dataTransfer });
  await expect.poll(sorted).toEqual(['Sphagnum']);
  expect(await page.locator('vocabulary-picker .zone').innerText()).toContain('2 concepts from plants.txt');
  expect(errors).toEqual([]);
});

test('reading a vocabulary can be cancelled and started again', async () => {
  const site = await serve();
  const { choose, click, topics, column } = await openThesaurus(site);
  site.tamper = (path, bytes) => (/\/table-/.test(path) ? new Promise(() => {}) : bytes);
  await choose('plants.txt', 'Sphagnum');
  await column('Thesaurus').getByRole('progressbar').waitFor();
  await click('Cancel');
  await column('Thesaurus').getByRole('button', { name: 'Choose a vocabulary' }).waitFor();
  await choose('bogs.ttl', TURTLE);
  await expect.poll(() => topics('Thesaurus')).toContain('Peat');
});

test('shows the chosen columns, and an explanation covers none of them', async () => {
  const { page, paste, click, topic } = await visit(await serve());
  const titles = () => page.locator('indexer-column h2').allTextContents();
  await expect.poll(titles).toEqual(['Phrases', 'TF×IDF', 'Wikipedia', 'Trees']);
  for (const title of ['Phrases', 'Wikipedia', 'Trees', 'TF×IDF']) await click(title);
  await expect.poll(titles).toEqual(['TF×IDF']);
  await paste(TEXT);
  await topic('TF×IDF', 'bog').click();
  const panel = await page.getByRole('complementary').boundingBox();
  expect(panel.x + panel.width).toBeLessThan((await page.locator('.columns').boundingBox()).x);
});
