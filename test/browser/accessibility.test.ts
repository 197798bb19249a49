import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { INDEXER_NAMES, INDEXERS } from '../../src/indexers/registry.ts';
import { file, letter, letterFiles, visitCollection } from './archive.ts';
import { serve, visit } from './site.ts';

const STILL = { reducedMotion: 'reduce' };
const SLOW = { timeout: 180_000 };

/** Expects no serious finding in what the page shows now. Only colours differ in the dark. */
async function audit(page, state) {
  const findings = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    for (const { id, impact, nodes } of (await axe.analyze()).violations) {
      if (impact === 'serious' || impact === 'critical')
        findings.push(
          `${colorScheme}, ${id}: ${nodes[0].target} (${nodes.length}) ${nodes[0].failureSummary}`,
        );
    }
  }
  expect.soft(findings, state).toEqual([]);
}

test('the Tag view', SLOW, async () => {
  const { page, click, topic } = await visit(await serve(), STILL);
  await page.getByRole('textbox').waitFor();
  await audit(page, 'empty');
  await click('Oil market');
  await click('Train on Reuters news');
  await topic('Trees', 'crude').waitFor();
  await page.locator('model-panel input').setInputFiles(file('a.model', 'peat'));
  await page.getByRole('alert').waitFor();
  for (const name of INDEXER_NAMES.slice(4)) await click(INDEXERS[name].title);
  await topic('Wikipedia', 'OPEC').click();
  await page.getByRole('complementary').waitFor();
  await audit(page, 'every column, a model, an error and an explanation');
});

test('the Collection view', SLOW, async () => {
  const { page, click, sees, add, tagAll, save } = await visitCollection(await serve(), STILL);
  await sees('Give every document its topics');
  await audit(page, 'welcome');
  const rows = Array.from({ length: 24 }, (_, number) => `${letter(number).label}\t${letter(number).text}`);
  await add([
    file('all.tsv', `topics\ttext\n${rows.join('\n')}`),
    file('torn.pdf', '%PDF'),
    ...letterFiles(1),
  ]);
  await page.locator('table-preview table').waitFor();
  await audit(page, 'the preview of a table');
  await click('Import 3 files');
  await sees('Your files');
  await audit(page, 'the report');
  await click('Continue');
  await tagAll();
  await click('Train');
  await sees(/^Trained /);
  await click('Start reviewing');
  await save();
  await audit(page, 'reviewing');
  for (const dialog of ['Add files', 'Vocabulary', 'Model', 'Export', 'Projects']) {
    await click(dialog);
    await page.getByRole('dialog').waitFor();
    await audit(page, dialog);
    if (dialog !== 'Projects') await page.keyboard.press('Escape');
  }
  await click('Delete everything');
  await audit(page, 'a question');
  await click('Keep it');
  await page.keyboard.press('Escape');
  await click('Topics');
  await page.getByRole('button', { name: /^Ferries \d/ }).click();
  await page.locator('topic-overview mark').first().waitFor();
  await audit(page, 'topics');
});

const LAB = {
  'compare.indexers=tfidf,bayes': async (page) => {
    await page.getByText('Finished.').waitFor();
    await page
      .getByRole('row', { name: /^Recall/ })
      .getByRole('button')
      .first()
      .click();
    await page.getByRole('region', { name: 'Commonest misses' }).getByRole('button').first().click();
  },
  'tab=inside': (page) => page.locator('.tree svg text').first().waitFor(),
  'tab=inside&inside.indexer=tfidf': (page) => page.getByText('4. Multiply and rank').waitFor(),
  'tab=inside&inside.indexer=wikipedia': (page) => page.getByText('5. Rank').waitFor(),
  'tab=coverage&coverage.indexers=tfidf': (page) =>
    page.getByRole('region', { name: 'Topic coverage' }).waitFor(),
  'tab=rating&rating.indexers=phrases,tfidf&rating.documents=1': async (page) => {
    const ballot = page.getByRole('region', { name: 'Rate a suggestion' });
    await ballot.waitFor();
    await audit(page, 'a ballot');
    while (await ballot.isVisible()) await page.keyboard.press('g');
    await audit(page, 'the ratings');
    await page.getByRole('button', { name: /^Corpus/ }).click();
    await page.getByRole('dialog').waitFor();
  },
};

test.each(Object.keys(LAB))('the Lab at %s', SLOW, async (query) => {
  const { page } = await visit({ url: `${(await serve()).url}#lab?${query}` }, STILL);
  await LAB[query](page);
  await audit(page, query);
});
