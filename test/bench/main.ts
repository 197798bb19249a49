import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { budgets } from './budgets.ts';
import { chromiumVersion, closeChromium } from './chromium.ts';
import { coverageCorrelation, coverageRanking } from './coverage.ts';
import { collection, readers, startUp } from './everyday.ts';
import { largeCorpora } from './large-corpora.ts';
import { packBuilding } from './pack-building.ts';
import { assignment, controlled, curve, extraction, thesis } from './quality.ts';
import { isSelected, replaceBlock, type Section, withRows } from './report.ts';
import { batch, languages, scaling, tagging, training } from './speed.ts';
import { wordClasses } from './word-classes.ts';

const SECTIONS: Section[] = [
  extraction,
  controlled,
  thesis,
  assignment,
  curve,
  coverageCorrelation,
  coverageRanking,
  wordClasses,
  tagging,
  languages,
  training,
  batch,
  scaling,
  startUp,
  readers,
  collection,
  largeCorpora,
  packBuilding,
  budgets,
];
const PAGE = join(import.meta.dirname, '../../docs/benchmark.md');

const { values, positionals } = parseArgs({
  options: { print: { type: 'boolean' } },
  allowPositionals: true,
});
const [data, ...filters] = positionals;

function stop(message: string): never {
  console.error(`${message}\nUsage: npm run bench -- DATA_FOLDER [FILTER…] [--print]`);
  console.error(`Sections: ${SECTIONS.map(({ id }) => id).join(', ')}`);
  process.exit(1);
}

function rewrite(edit: (page: string) => string): void {
  if (!values.print) writeFileSync(PAGE, edit(readFileSync(PAGE, 'utf8')));
}

if (!data || !existsSync(join(data, 'corpora'))) stop('Name the folder that holds corpora/.');
const idle = filters.find(
  (filter) => !SECTIONS.some(({ id, rows }) => rows.some(({ name }) => isSelected(id, name, [filter]))),
);
if (idle) stop(`No row matches "${idle}".`);

for (const section of SECTIONS) {
  if (section.onRequest && !filters.some((filter) => filter.includes(section.id))) continue;
  for (const row of section.rows.filter(({ name }) => isSelected(section.id, name, filters))) {
    const start = performance.now();
    let cells: string[];
    try {
      cells = await row.measure(data);
    } catch (error) {
      console.error(error);
      process.exitCode = 1;
      cells = ['**failed**'];
    }
    const seconds = ((performance.now() - start) / 1000).toFixed(0);
    console.log(`${section.id}: ${[row.name, ...cells].join(' | ')} (${seconds} s)`);
    rewrite((page) => withRows(page, section, new Map([[row.name, cells]])));
  }
}
if (!values.print) {
  const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}`;
  const hardware = `Measured on ${machine}, with Node ${process.versions.node} and Chromium ${await chromiumVersion()}.`;
  rewrite((page) => replaceBlock(page, 'hardware', () => hardware));
}
await closeChromium();
