import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { aptInstall, onPath } from './chromium.ts';
import { serve } from './site.ts';

const find = () => process.env.FIREFOX_PATH || onPath('firefox-esr', 'firefox');

function install() {
  const command = aptInstall('firefox-esr');
  if (command) execSync(command, { stdio: 'inherit' });
  return find();
}

test('Firefox tags, trains, imports a PDF, saves, and runs the Lab', { timeout: 300_000 }, async ({
  skip,
}) => {
  const executablePath = find() ?? install();
  skip(!executablePath, 'Firefox was not found. Install it, or set FIREFOX_PATH to its program.');
  const site = await serve();
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1300, height: 850 },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const texts = (selector) =>
    page.$$eval(`>>> ${selector}`, (all) => all.map((each) => each.textContent.trim()));
  const sees = (selector, text) =>
    expect.poll(() => texts(selector), { timeout: 90_000 }).toContainEqual(text);
  // Puppeteer's own wait misses changes inside a shadow tree.
  const first = async (selector) => {
    await sees(selector, expect.any(String));
    return page.$(`>>> ${selector}`);
  };
  const click = async (selector, text) => {
    await sees(selector, text);
    const place = (await texts(selector)).indexOf(text);
    await (await page.$$(`>>> ${selector}`))[place].click();
  };

  await page.goto(site.url);
  await (await first('[role=textbox]')).click();
  await page.keyboard.type(
    'OPEC ministers met in Vienna. Saudi Arabia will cut its crude oil output by a million barrels a day.',
  );
  await sees('.label', 'Saudi Arabia');
  await click('button', 'Train on Reuters news');
  await sees('[data-indexer=trees] >>> .label', 'crude');

  await click('a', 'Collection');
  const input = await first('#files');
  await input.uploadFile(join(import.meta.dirname, '../fixtures/documents/bogs.pdf'));
  await sees('p', 'Loaded 1 document.');
  await click('button', 'Tag all');
  await sees('document-pane >>> .label', expect.stringMatching(/bog/i));
  await click('label', 'Save on this device');
  await sees('.state', 'Saved');
  await page.reload();
  await click('button', 'Open');
  await sees('.state', 'Saved');

  await page.goto(`${site.url}#lab?compare.indexers=tfidf,trees`);
  await sees(':is(p, span)', expect.stringContaining('Finished.'));
  expect(await texts('[role=alert]')).toEqual([]);
  expect(errors).toEqual([]);
});
