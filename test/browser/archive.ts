import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { visit } from './site.ts';

/** Each subject's label, and words that go with it without naming it. */
const SUBJECTS = [
  ['Peat', 'turf spade bog trench'],
  ['Otters', 'holt whiskers riverbank cub'],
  ['Beekeeping', 'hive honey swarm queen'],
  ['Ferries', 'harbour deck crossing timetable'],
  ['Orchards', 'apple graft blossom cider'],
  ['Lighthouses', 'lamp keeper reef beam'],
  ['Railways', 'signal platform locomotive track'],
  ['Weaving', 'loom yarn shuttle wool'],
];
export const URI = 'http://example.org/parish/';

const THESAURUS = `@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
${[...SUBJECTS.map(([label]) => label), 'Council', 'Weather']
  .map((label) => `<${URI}${label.toLowerCase()}> a skos:Concept ; skos:prefLabel "${label}"@en .`)
  .join('\n')}`;

/** A third of the letters never name their subject, and all name the council, which is no topic of theirs. */
export function letter(number) {
  const [label, related] = SUBJECTS[number % SUBJECTS.length];
  const words = related.split(' ');
  const word = (step) => words[(Math.floor(number / 8) + step) % words.length];
  const about = number % 3 ? label.toLowerCase() : `the ${word(3)}`;
  const text = `Letter ${number} to the council is about ${about}. The writer has seen the ${word(0)} and the ${word(1)}, and asks who will pay for the ${word(2)}.${number % 5 ? '' : ' The weather was poor that week.'} A reply on ${about} is wanted by spring.`;
  return { label, text };
}

/** A folder of `count` letters, the first 200 with Maui's .key files, beside a thesaurus and two files to skip. */
export async function writeArchive(count) {
  const folder = join(await mkdtemp(join(tmpdir(), 'keyleaf-')), 'parish');
  onTestFinished(() => rm(join(folder, '..'), { recursive: true }));
  await mkdir(folder);
  for (let number = 0; number < count; number++) {
    const { label, text } = letter(number);
    await writeFile(join(folder, `letter-${number}.txt`), text);
    if (number < 200)
      await writeFile(join(folder, `letter-${number}.key`), number < 3 ? `${label}\nTithes` : label);
  }
  await writeFile(join(folder, 'parish.ttl'), THESAURUS);
  await writeFile(join(folder, 'church.png'), Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]));
  await writeFile(join(folder, 'torn.pdf'), '%PDF-1.4 and no more');
  return folder;
}

export function file(name, content) {
  return { name, mimeType: '', buffer: Buffer.from(content) };
}

export function letterFiles(count) {
  return Array.from({ length: count }, (_, number) => file(`letter-${number}.txt`, letter(number).text));
}

/** Until the function that it gives is called, so that there is surely work to cancel. */
export function holdPacks(site) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  site.tamper = (path, bytes) => (path.startsWith('packs/') ? released.then(() => bytes) : bytes);
  return release;
}

/** A first visit to the Collection view. */
export async function visitCollection(site, options) {
  const visitor = await visit({ url: `${site.url}#collection` }, options);
  return { ...visitor, ...driveCollection(visitor.page) };
}

function driveCollection(page) {
  const click = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const sees = (text) => page.getByText(text).first().waitFor();
  const topicsShown = page.getByRole('list', { name: 'Topics of this document' }).getByRole('listitem');
  return {
    click,
    sees,
    rows: page.getByRole('listbox').getByRole('option'),
    savingState: () => page.locator('project-bar .state').innerText(),
    /** The open document's, such as "Peat accepted". */
    decisions: () =>
      topicsShown.evaluateAll((items) =>
        items.map((item) => `${item.querySelector('.label').textContent} ${item.classList[1]}`),
      ),
    async add(files) {
      await page.locator('import-zone #files').setInputFiles(files);
    },
    async tagAll() {
      await click('Tag all');
      await sees(/^Tagged [\d,]+ documents?\./);
    },
    async choose(button, chosen) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(button)]);
      await chooser.setFiles(chosen);
    },
    async exported(title) {
      await click('Export');
      const [download] = await Promise.all([page.waitForEvent('download'), click(`Download ${title}`)]);
      return file(download.suggestedFilename(), await readFile(await download.path()));
    },
    async save() {
      await page.getByLabel('Save on this device').click();
      await expect.poll(() => page.locator('project-bar .state').innerText()).toBe('Saved');
    },
  };
}
