import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withDeviation } from '../../src/evaluation/table.ts';
import { COMPARE_SETTINGS } from '../../src/ui/lab/compare/settings.ts';
import { SAMPLE_PATH } from '../../src/workers/sample.ts';
import { serve, visit } from './site.ts';

const ROOT = join(import.meta.dirname, '../..');

function commandScores(indexers, ...options) {
  const command = ['evaluate', join(ROOT, 'dist', SAMPLE_PATH), '--indexer', indexers.join(), '--json'];
  const { stdout } = spawnSync(process.execPath, [join(ROOT, 'lib/cli/main.js'), ...command, ...options]);
  return JSON.parse(stdout).runs.map(({ summary }) => summary);
}

async function openLink(query = '') {
  const site = await serve();
  const visitor = await visit({ url: `${site.url}#lab${query}` });
  const { page } = visitor;
  const row = (name) =>
    page
      .getByRole('table', { name: 'Results' })
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name, exact: true }) });
  return {
    ...visitor,
    row,
    figures: (name) => row(name).getByRole('button').allTextContents(),
    finished: () => page.getByText('Finished.').waitFor({ timeout: 90_000 }),
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), visitor.click(name)]);
      return readFileSync(await file.path(), 'utf8');
    },
  };
}

test('a link runs the default comparison, with the scores of keyleaf evaluate', async () => {
  const { figures, finished, errors } = await openLink();
  await finished();
  const summaries = commandScores(COMPARE_SETTINGS.indexers.initial);
  expect(summaries).toHaveLength(5);
  for (const name of ['Precision', 'Recall', 'F1']) {
    expect(await figures(name)).toEqual(
      summaries.map((summary) => withDeviation(summary[name.toLowerCase()])),
    );
  }
  expect(errors).toEqual([]);
}, 180_000);

test("a link's seed and folds are followed, numbers open, and results download", async () => {
  const { page, row, figures, finished, download, click, errors } = await openLink(
    '?seed=7&compare.indexers=tfidf,trees&compare.split=folds&compare.folds=2&compare.thesis=true',
  );
  await finished();
  const scores = commandScores(['tfidf', 'trees'], '--folds', '2', '--seed', '7').map(({ f1 }) =>
    withDeviation(f1),
  );
  expect(await figures('F1')).toEqual(scores);
  const table = await download('Download “Comparison” as CSV');
  expect(table).toContain(`"F1","${scores.join('","')}"`);
  expect(table).toContain('its Reuters corpus","0 ± 0","89 ± 32"');
  expect(await download('Download “Quality against time” as SVG')).toContain('>Trees<');

  await row('Recall').getByRole('button').first().click();
  await page.getByRole('region', { name: 'Commonest misses' }).getByRole('button', { name: /^earn/ }).click();
  const shown = page.getByRole('region', { name: 'Document', exact: true });
  await expect
    .poll(() => shown.textContent())
    .toMatch(/not given “earn”.*(profit|net|qtr|dividend).*Gold\s*earn/is);
  await click('Close');

  await click('Draw the learning curve');
  await page.getByText('of 10 runs done').first().waitFor();
  await finished();
  const [{ f1 }] = commandScores(['trees'], '--folds', '2', '--seed', '7', '--max-training', '125');
  expect(await download('Download “Learning curve” as CSV')).toContain(`"Trees",125,${f1.mean},`);
  expect(errors).toEqual([]);
}, 180_000);

test('Cancel stops the work, and an indexer that fails does not stop the others', async () => {
  const { page, figures, finished, click } = await openLink('?compare.indexers=blend&compare.split=folds');
  await page.getByText('of 1 runs done').waitFor();
  await click('Cancel');
  await page.getByText('Stopped.').waitFor();
  await expect.poll(() => page.workers().length).toBe(1);

  await page.evaluate(() => location.assign('#lab?compare.indexers=thesaurus,bayes'));
  await finished();
  expect(await page.getByRole('alert').textContent()).toMatch(/^Thesaurus: .*vocabulary/);
  expect(await figures('F1')).toHaveLength(1);
}, 180_000);
