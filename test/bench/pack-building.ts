import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { listFiles } from '../../src/cli/files.ts';
import { PAGE_FORMATS } from '../../src/corpus/read.ts';
import { inNode } from './processes.ts';
import { figure, type Section } from './report.ts';

/** The German sample is mostly pages that are no articles, which would flatter the builder. */
const SAMPLES = { en: 'enwiki-2016-sample.xml.bz2' };
const MEGABYTES = [25, 100];

/** One title, link or long word in this many is respelled in each copy, so that the tables keep growing. */
const RESPELLED = { links: 4, words: 50 };

function varied(pages: string, copy: number): string {
  const ending = String.fromCharCode(97 + (copy % 26), 97 + (Math.floor(copy / 26) % 26));
  const now = (every: number) => {
    let seen = copy;
    return (match: string) => (seen++ % every ? match : match + ending);
  };
  return pages
    .replaceAll('</title>', `${ending}</title>`)
    .replace(/\[\[[^[\]|:<]+(?=[\]|])/g, now(RESPELLED.links))
    .replace(/ \p{L}{6,}(?= \p{L}+ )/gu, now(RESPELLED.words));
}

/** Writes a dump of at least this size, of copies of the sample's pages. */
function growDump(sample: string, path: string, bytes: number): void {
  const [start, end] = [sample.indexOf('<page>'), sample.lastIndexOf('</mediawiki>')];
  appendFileSync(path, sample.slice(0, end));
  for (let copy = 0; statSync(path).size < bytes; copy++) {
    appendFileSync(path, varied(sample.slice(start, end), copy));
  }
  appendFileSync(path, sample.slice(end));
}

export const packBuilding: Section = {
  id: 'pack-building',
  headings: [
    'Language',
    'XML',
    'Time',
    'Peak memory',
    'Time a GB',
    'Time a further GB',
    'Memory a further GB',
  ],
  rows: Object.entries(SAMPLES).map(([lang, name]) => ({
    name: lang,
    async measure(data) {
      const files = await listFiles([join(data, 'wikipedia/dumps', name)], PAGE_FORMATS);
      const sample = await text(files[0].stream());
      const folder = mkdtempSync(join(tmpdir(), 'keyleaf-dump-'));
      const runs = [];
      try {
        for (const megabytes of MEGABYTES) {
          const dump = join(folder, `${megabytes}.xml`);
          growDump(sample, dump, megabytes * 1e6);
          runs.push({
            gigabytes: statSync(dump).size / 1e9,
            ...(await inNode({ work: 'pack', lang, dump })),
          });
        }
      } finally {
        rmSync(folder, { recursive: true });
      }
      const [small, large] = runs;
      const further = (measure: string) =>
        (large[measure] - small[measure]) / (large.gigabytes - small.gigabytes);
      const both = (cell) => runs.map(cell).join(' → ');
      return [
        both(({ gigabytes }) => `${Math.round(gigabytes * 1000)} MB`),
        both(({ ms }) => figure(ms / 1000, ' s')),
        both(({ peakBytes }) => `${Math.round(peakBytes / 1e6)} MB`),
        both(({ ms, gigabytes }) => figure(ms / 60_000 / gigabytes, ' min')),
        figure(further('ms') / 60_000, ' min'),
        figure(further('peakBytes') / 1e9, ' GB'),
      ];
    },
  })),
};
