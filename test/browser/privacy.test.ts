import { expect, test } from 'vitest';
import { PROJECT_WORKER } from '../../src/workers/collection/roles.ts';
import { file, letterFiles } from './archive.ts';
import { install, storedText } from './offline.ts';
import { serve, visit } from './site.ts';

const MARKER = 'quillomander';
const SECRET = `The ${MARKER} lives in the bog. Nobody has seen a ${MARKER} eat peat, but the ${MARKER} thrives.`;

test('a marker phrase is in no request, URL or storage until it is saved', { timeout: 180_000 }, async () => {
  const site = await serve();
  const { page, go, paste, topic, add, sees, tagAll, save, urls, errors } = await install(site);
  const sent = [];
  page
    .context()
    .on('request', (request) => sent.push(request.method(), request.postData(), request.headers()));
  page.on('framenavigated', (frame) => urls.push(frame.url()));

  await add([file(`${MARKER}.txt`, SECRET), file('copy.txt', `Again: ${SECRET}`)]);
  await sees('Loaded 2 documents.');
  await tagAll();
  await page.getByRole('searchbox').fill(MARKER);
  await go('Tag');
  await paste(SECRET);
  await topic('TF×IDF', MARKER).click();
  await page.getByRole('complementary').waitFor();
  await page.goto(`${site.url}#lab?tab=rating&rating.indexers=phrases,tfidf&rating.documents=2`);
  await page.getByRole('button', { name: /^Corpus/ }).click();
  await page.getByRole('button', { name: /^The open collection/ }).click();
  await page.locator('rating-panel').getByText(MARKER).first().waitFor();
  await page.keyboard.press('g');

  const holders = async () =>
    Object.entries(await storedText(page)).flatMap(([name, text]) =>
      text.toLowerCase().includes(MARKER) ? name : [],
    );
  expect(await holders()).toEqual([]);
  await go('Collection');
  await save();
  expect(await holders()).toEqual(['keyleaf-projects']);

  expect(JSON.stringify([sent, urls, site.requests, await page.title()])).not.toMatch(RegExp(MARKER, 'i'));
  expect(new Set(urls.map((url) => new URL(url).origin))).toEqual(new Set([new URL(site.url).origin]));
  expect(errors).toEqual([]);
});

test.each(['block', 'allow'])(
  "the page's policy binds its workers and theirs (service worker: %s)",
  async (serviceWorkers) => {
    const [site, other] = [await serve(), await serve()];
    const { page } = await (serviceWorkers === 'allow'
      ? install(site)
      : visit({ url: `${site.url}#collection` }));
    const workers = [];
    page.on('worker', (worker) => workers.push(worker));
    await page.reload();
    await page.locator('import-zone #files').setInputFiles(letterFiles(2));
    await page.getByRole('button', { name: 'Tag all', exact: true }).last().click();
    await page.getByText('Tagged 2 documents.').first().waitFor();
    const attempt = (url) =>
      fetch(url, { mode: 'no-cors' })
        .then(
          () => 'sent',
          () => 'refused',
        )
        .then((outcome) => [self.name, outcome]);
    const outcomes = (
      await Promise.allSettled(workers.map((worker) => worker.evaluate(attempt, other.url)))
    ).flatMap(({ value }) => (value ? [value] : []));
    // The project's worker has a name; those that it starts have none.
    expect(new Set(outcomes.map(([name]) => name))).toEqual(new Set([PROJECT_WORKER, '']));
    expect(new Set(outcomes.map(([, outcome]) => outcome))).toEqual(new Set(['refused']));
    expect(other.requests).toEqual([]);
  },
);
