import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import sirv from 'sirv';
import { PAGE_FOLDER } from '../../src/cli/assets.ts';
import { LANGUAGE_CODES } from '../../src/text/languages.ts';
import { inChromium, withSite } from './chromium.ts';
import { corpus, textsOf } from './inputs.ts';
import { atMost, type Section } from './report.ts';
import { warmUpTexts } from './speed.ts';

const UNTRAINED = ['phrases', 'tfidf', 'wikipedia'];
const NEWS = { en: 'duc2001', de: 'news-de' };
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
/** 10 Mbit/s. */
const LINE_BYTES_PER_MS = 1250;
const PACKET_BYTES = 16_384;
const LONG_TASK_MS = 50;

const compressed = (path: string) => gzipSync(readFileSync(join(PAGE_FOLDER, path)));
const compressedSize = (paths: string[]) => paths.reduce((sum, path) => sum + compressed(path).length, 0);

/** The built page, gzipped, over one line that all downloads share. Counts what has gone through. */
function slowSite() {
  const entries = readdirSync(PAGE_FOLDER, { recursive: true, encoding: 'utf8' }).filter((path) =>
    extname(path),
  );
  const files = new Map(entries.map((path) => [`/${path.replaceAll('\\', '/')}`, compressed(path)]));
  let line = Promise.resolve();
  const site = {
    sent: 0,
    async serve({ url }, response) {
      const path = url === '/' ? '/index.html' : url.split('?')[0];
      const bytes = files.get(path);
      if (!bytes) return response.writeHead(404).end();
      response.writeHead(200, {
        'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
        'content-encoding': 'gzip',
      });
      for (let start = 0; start < bytes.length && !response.destroyed; start += PACKET_BYTES) {
        const packet = bytes.subarray(start, start + PACKET_BYTES);
        line = line.then(() => sleep(packet.length / LINE_BYTES_PER_MS));
        await line;
        site.sent += packet.length;
        response.write(packet);
      }
      response.end();
    },
  };
  return site;
}

async function paste(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox').focus();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
}

const newsText = async (data: string, words: number, lang = 'en') =>
  textsOf(await corpus(data, NEWS[lang]), words)[0].text;

/** A first visit: paste a text, train `trees`, then paste a book. Chromium reports only tasks over 50 ms. */
async function longestTask(data: string): Promise<number> {
  const [short, long] = [
    await newsText(data, 1000),
    textsOf(await corpus(data, 'semeval2010'), 100_000)[0].text,
  ];
  return withSite(sirv(PAGE_FOLDER), async (page, url) => {
    await page.addInitScript(`window.longest = 0;
      new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
      }).observe({ type: 'longtask', buffered: true });`);
    const firstTopic = (column: string) =>
      page.getByRole('region', { name: column }).locator('.label').first();
    await page.goto(url);
    await paste(page, short);
    const before = await firstTopic('Wikipedia').textContent();
    const train = page.getByRole('button', { name: 'Train on Reuters news' }).first();
    await train.click();
    await page
      .getByRole('region', { name: 'Trees' })
      .locator('header')
      .getByText(/\d m?s/)
      .first()
      .waitFor();
    await paste(page, long);
    while ((await firstTopic('Wikipedia').textContent()) === before) await sleep(200);
    await sleep(500);
    return page.evaluate('longest');
  });
}

/** From opening the link in a new profile to the last result, with the files served on loopback. */
function defaultComparisonSeconds(): Promise<number> {
  return withSite(sirv(PAGE_FOLDER), async (page, url) => {
    const start = performance.now();
    await page.goto(`${url}#lab`);
    await page.getByText('Finished.').waitFor({ timeout: 120_000 });
    if (await page.getByRole('alert').count()) throw new Error('An indexer failed.');
    return (performance.now() - start) / 1000;
  });
}

export const budgets: Section = {
  id: 'budgets',
  headings: ['Budget', 'Keyleaf', 'Reach'],
  rows: [
    {
      name: 'Script and style before the page can be used',
      async measure() {
        const html = readFileSync(join(PAGE_FOLDER, 'index.html'), 'utf8');
        const paths = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, path]) => path);
        return atMost(compressedSize(paths) / 1000, 100, ' kB');
      },
    },
    ...LANGUAGE_CODES.map((lang) => ({
      name: `All bytes before the first \`phrases\` topics, ${lang}`,
      async measure(data) {
        const [site, text] = [slowSite(), await newsText(data, 1000, lang)];
        return withSite(
          site.serve,
          async (page, url) => {
            await page.goto(url);
            await paste(page, text);
            const topic = page.getByRole('region', { name: 'Phrases' }).locator('.label').first();
            // `waitFor` looks only twice a second, in which time much more would be sent.
            for (const end = Date.now() + 60_000; (await topic.count()) === 0; await sleep(10)) {
              if (Date.now() > end) throw new Error('No topics appeared.');
            }
            return atMost(site.sent / 1e6, 2, ' MB');
          },
          lang,
        );
      },
    })),
    ...LANGUAGE_CODES.map((lang) => ({
      name: `A whole language pack, ${lang}`,
      async measure() {
        const folder = join('packs', lang);
        const parts = readdirSync(join(PAGE_FOLDER, folder)).map((part) => join(folder, part));
        return atMost(compressedSize(parts) / 1e6, 12, ' MB');
      },
    })),
    {
      name: 'Longest main-thread task',
      async measure(data) {
        const longest = await longestTask(data);
        const [cell, reach] = atMost(longest, LONG_TASK_MS, ' ms');
        return [longest === 0 ? `none over ${LONG_TASK_MS} ms` : cell, reach];
      },
    },
    {
      name: 'All untrained indexers on a 1,000-word text, warm',
      async measure(data) {
        const documents = textsOf(await corpus(data, 'duc2001'), 1000, 31);
        const warmUp = textsOf(await warmUpTexts(data), 1000, 10);
        return atMost(
          (await inChromium({ work: 'respond', indexers: UNTRAINED, documents, warmUp })).ms,
          30,
          ' ms',
        );
      },
    },
    {
      name: "The Lab's default comparison",
      measure: async () => atMost(await defaultComparisonSeconds(), 20, ' s'),
    },
  ],
};
