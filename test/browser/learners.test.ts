import { expect, test } from 'vitest';
import { INDEXER_NAMES, INDEXERS } from '../../src/indexers/registry.ts';
import { serve, visit } from './site.ts';

const TRAIN = { name: 'Train on Reuters news' };

async function visitWithAllColumns() {
  const site = await serve();
  const visitor = await visit(site);
  await visitor.click('Wheat harvest');
  for (const name of INDEXER_NAMES.slice(4)) await visitor.click(INDEXERS[name].title);
  return visitor;
}

test('each learner trains on the sample with one click, and blend is the one recommended', async () => {
  const { page, column, topics, errors } = await visitWithAllColumns();
  for (const name of ['bayes', 'svm', 'blend']) {
    const { title } = INDEXERS[name];
    await column(title).getByRole('button', TRAIN).click();
    await expect.poll(() => topics(title)).toContain('wheat');
  }
  expect(await page.getByText('Recommended').count()).toBe(1);
  expect(await column(INDEXERS.blend.title).innerText()).toContain('Recommended');
  expect(errors).toEqual([]);
});

test('Cancel ends the training worker and its helpers', async () => {
  const { page, column, click, topics } = await visitWithAllColumns();
  await expect.poll(() => topics('Phrases')).not.toEqual([]);
  // Four cores, and a clock by which every job seems long.
  page.on('worker', (worker) =>
    worker
      .evaluate(() => {
        Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
        let now = 0;
        performance.now = () => (now += 50);
      })
      .catch(() => {}),
  );
  await column(INDEXERS.blend.title).getByRole('button', TRAIN).click();
  // The browser's own list, which has workers' workers too.
  const session = await page.context().browser().newBrowserCDPSession();
  const workers = async () =>
    (await session.send('Target.getTargets')).targetInfos.filter(({ type }) => type === 'worker').length;
  await expect.poll(workers, { interval: 5 }).toBeGreaterThan(2);
  await click('Cancel');
  await expect.poll(workers).toBe(1);
});
