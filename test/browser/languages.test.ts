import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../cli/folder.ts';
import { jsonLines } from '../corpus/memory-file.ts';
import { serve, visit } from './site.ts';

const GERMAN = 'Die Imker in Berlin ernten Honig. Der Honig der Städte ist bei den Imkern beliebt.';
const GLACIER = 'The glacier melts. Snow feeds the glacier.';
const FRENCH =
  'Le glacier recule chaque été, et les habitants de la vallée craignent que la rivière ne manque d’eau pour les champs.';

const menu = (page) => page.getByRole('combobox', { name: 'Language of the text' });
const shownLanguage = (page) => menu(page).locator('option:checked').textContent();
const languagesFetched = ({ requests }) => [
  ...new Set(requests.flatMap((path) => /\/(?:packs|rankers)\/(\w+)\//.exec(path)?.[1] ?? [])),
];
const languageScripts = ({ requests }) => requests.filter((path) => /\/(language|franc-min)-/.test(path));
const keyleaf = (cwd, command) =>
  execFileSync(process.execPath, [resolve('lib/cli/main.js'), ...command.split(' ')], { cwd, stdio: 'pipe' });

/** Builds an English pack in which a glacier is called `title`. */
function buildPack(title) {
  const pages = Array.from({ length: 60 }, (_, at) => ({
    title: `Valley ${at}`,
    text: at % 3 ? 'A [[river]] runs through the town.' : `The [[${title}|glacier]] feeds a [[river]].`,
  }));
  const folder = folderWith({ 'valleys.jsonl': jsonLines(pages) });
  keyleaf(folder, 'pack valleys.jsonl --lang en --out mine');
  return {
    folder,
    files: ['anchors', 'articles', 'words'].map((name) => join(folder, 'mine', `${name}.pack`)),
  };
}

test('tags a German text, and a German visitor fetches nothing of English', async () => {
  const site = await serve();
  const { page, paste, topics, column, errors } = await visit(site, { locale: 'de-AT' });
  await paste(GERMAN);
  await expect.poll(() => topics('TF×IDF')).toEqual(expect.arrayContaining(['Imker', 'Honig', 'Stadt']));
  await expect.poll(() => topics('Phrases')).toContain('Honig');
  await expect.poll(() => topics('Wikipedia')).toContain('Berlin');
  const link = column('Wikipedia').getByRole('link', { name: 'Read about Berlin' });
  expect(await link.getAttribute('href')).toBe('https://de.wikipedia.org/wiki/Berlin');
  expect(await shownLanguage(page)).toBe('German (auto)');
  expect(await page.locator('text-editor:lang(de), .label:not(:lang(de))').count()).toBe(1);
  expect(await column('Language packs').innerText()).toMatch(/The German pack was built from .*CC BY-SA/);
  expect(languagesFetched(site)).toEqual(['de']);
  expect(languageScripts(site)).toHaveLength(1);
  expect(errors).toEqual([]);
});

test('follows the language of the text, until the user chooses one', async () => {
  const site = await serve();
  const { page, paste, click, topics } = await visit(site, { locale: 'en-GB' });
  await click('Coral reefs');
  await expect.poll(() => topics('Wikipedia')).toContain('Coral reef');
  expect([await shownLanguage(page), languagesFetched(site)]).toEqual(['English (auto)', ['en']]);
  await click('Honigbienen');
  await expect.poll(() => shownLanguage(page)).toBe('German (auto)');
  await paste('Hamburg');
  await expect.poll(() => topics('TF×IDF')).toEqual(['Hamburg']);
  expect(await shownLanguage(page)).toBe('German (auto)');

  await paste(FRENCH);
  await page.getByRole('status').filter({ hasText: 'in a language that Keyleaf cannot read' }).waitFor();
  await menu(page).selectOption('English');
  await expect.poll(() => topics('TF×IDF')).toContain('glacier');
  expect(await shownLanguage(page)).toBe('English');
});

test("the user's pack is checked, used, kept and removed", async () => {
  const [{ files }, other] = [buildPack('Valley ice'), buildPack('Old snow')];
  const site = await serve();
  const { page, paste, click, topics, column, errors } = await visit(site);
  const panel = column('Language packs');
  const choose = (chosen) => panel.locator('input').setInputFiles(chosen);
  await paste(GLACIER);
  await expect.poll(() => topics('Wikipedia')).toContain('Glacier');

  const cut = { name: 'words.pack', mimeType: '', buffer: readFileSync(files[2]).subarray(0, 99) };
  for (const [chosen, message] of [
    [files.slice(1), 'lacks anchors.pack'],
    [[other.files[1], files[0], files[2]], 'different builds'],
    [cut, 'words.pack is cut short'],
  ]) {
    await choose(chosen);
    await expect.poll(() => panel.innerText()).toContain(message);
  }
  await choose(files);
  await expect.poll(() => topics('Wikipedia')).toContain('Valley ice');
  expect(await panel.innerText()).toContain('Your English pack was built from valleys.jsonl');

  const dataTransfer = await page.evaluateHandle(
    (parts) => {
      const transfer = new DataTransfer();
      for (const bytes of parts) transfer.items.add(new File([new Uint8Array(bytes)], 'renamed'));
      return transfer;
    },
    other.files.map((path) => [...readFileSync(path)]),
  );
  await panel.locator('.zone').dispatchEvent('drop', { dataTransfer });
  await expect.poll(() => topics('Wikipedia')).toContain('Old snow');

  await page.reload();
  await paste(GERMAN);
  await expect.poll(() => topics('Wikipedia')).toContain('Berlin');
  await paste(GLACIER);
  await expect.poll(() => topics('Wikipedia')).toContain('Old snow');
  await click('Remove your English pack');
  await expect.poll(() => topics('Wikipedia')).toContain('Glacier');
  await page.reload();
  await expect.poll(() => panel.innerText()).toContain('The English pack');
  expect(errors).toEqual([]);
});

test('without IndexedDB a pack lasts as long as the page, which says so', async () => {
  const beforeLoad = () => Object.defineProperty(window, 'indexedDB', { value: undefined });
  const { paste, topics, column } = await visit(await serve(), { beforeLoad });
  await column('Language packs').locator('input').setInputFiles(buildPack('Valley ice').files);
  await paste(GLACIER);
  await expect.poll(() => topics('Wikipedia')).toContain('Valley ice');
  expect(await column('Language packs').innerText()).toContain('until the page is closed');
});

test('"keyleaf site" puts a pack in a deployment', async () => {
  const { folder } = buildPack('Valley ice');
  keyleaf(folder, 'site mine --out site');
  expect(() => keyleaf(folder, 'site mine --out site')).toThrow('is not empty');
  const { paste, topics, column, errors } = await visit(await serve(join(folder, 'site')));
  await paste(GLACIER);
  await expect.poll(() => topics('Wikipedia')).toContain('Valley ice');
  expect(await column('Language packs').innerText()).toContain(
    'The English pack was built from valleys.jsonl',
  );
  expect(errors).toEqual([]);
});
