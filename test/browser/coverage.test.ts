import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { coverageTable } from '../../src/evaluation/coverage/table.ts';
import { SAMPLE_PATH } from '../../src/workers/sample.ts';
import { folderWith } from '../cli/folder.ts';
import { serve, visit } from './site.ts';

async function open(query) {
  const site = await serve();
  const visitor = await visit({ url: `${site.url}#lab?tab=coverage&${query}` });
  const { page } = visitor;
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), visitor.click(name)]);
    return readFileSync(await file.path(), 'utf8');
  };
  return { ...visitor, download, scores: page.getByRole('region', { name: 'Topic coverage' }) };
}

test('a link gives the numbers of keyleaf coverage, and they can be exported', async () => {
  const { page, scores, download, errors } = await open('seed=3&coverage.topics=5,8&coverage.k=15');
  const sample = join(folderWith({}), 'reuters.jsonl.gz');
  writeFileSync(sample, readFileSync(join('dist', SAMPLE_PATH)));
  const options = '--indexer phrases,tfidf,wikipedia --seed 3 --topics 5,8 --top 15 --json'.split(' ');
  const { stdout } = await promisify(execFile)(process.execPath, [
    'lib/cli/main.js',
    'coverage',
    sample,
    ...options,
  ]);
  const result = JSON.parse(stdout);

  await scores.waitFor();
  const [, ...rows] = coverageTable(result);
  expect(await scores.getByRole('cell').allTextContents()).toEqual(rows.flatMap((row) => row.slice(1)));
  await page.getByRole('group', { name: 'Covered by' }).getByRole('button', { name: 'TF×IDF' }).click();
  const covered = result.clusterings[0].clusters
    .flatMap(({ keywords }) => keywords)
    .filter(({ coveredBy }) => coveredBy.includes('tfidf'));
  expect(await page.locator('.word.covered').allTextContents()).toEqual(
    covered.map(({ word }) => `${word} (covered)`),
  );

  expect(await download('Download “Topic coverage” as CSV')).toContain(rows[0].join('","'));
  expect(await download('Download “Topic keywords” as CSV')).toContain('Covered by tfidf');
  await page
    .getByRole('img', { name: /coverage and recall/ })
    .locator('svg')
    .waitFor();
  expect(await download('Download “Coverage against recall” as SVG')).toContain('Random words');
  expect(errors).toEqual([]);
});

test('files without labels, and preset keywords that stay out of the link', async () => {
  const { page, scores, click, errors } = await open('coverage.topics=2&coverage.indexers=tfidf');
  const texts = [
    'glacier is in the valley',
    'glacier is under the snow',
    'otter is in the river',
    'otter is with the fish',
  ];
  await page.getByRole('button', { name: /^Corpus/ }).click();
  await page.getByRole('dialog').waitFor();
  await page
    .locator('corpus-picker input[type=file]')
    .first()
    .setInputFiles(
      texts.map((text, place) => ({
        name: `${place}.txt`,
        mimeType: 'text/plain',
        buffer: Buffer.from(`The ${text}.`),
      })),
    );
  await scores.getByText('There are no labels').waitFor();
  expect(await page.locator('.word').allTextContents()).toEqual(
    ['snow', 'valley', 'fish', 'river'].map((word) => `${word} (covered)`),
  );
  expect(await page.locator('coverage-panel plot-chart').count()).toBe(1);

  await page.getByText('Preset topic keywords').click();
  await page.getByLabel('One topic on each line').fill('desert');
  await click('Use these keywords');
  await page.getByRole('alert').getByText('None of the preset keywords').waitFor();
  await page.getByLabel('One topic on each line').fill('otters, moon\nglacier');
  await click('Use these keywords');
  await scores.getByText('preset topics').waitFor();
  expect(await scores.getByRole('cell').first().textContent()).toBe('0.750');
  expect(page.url()).not.toContain('otter');
  expect(errors).toEqual([]);
});
