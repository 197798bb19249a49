import { json } from 'node:stream/consumers';
import { inThreads } from '../../../lib/cli/threads.js';
import { assetsOnDisk, buildPack, FolderScratch, readPages } from '../../../lib/node.js';
import { runJob } from './jobs.js';

async function pack({ lang, dump }) {
  const start = performance.now();
  await buildPack(readPages([dump]), { lang, source: dump, scratch: new FolderScratch() });
  return { ms: performance.now() - start };
}

const job = await json(process.stdin);
const result = await (job.work === 'pack' ? pack(job) : runJob(job, assetsOnDisk(), inThreads));
console.log(JSON.stringify({ ...result, peakBytes: 1024 * process.resourceUsage().maxRSS }));
