import { json } from 'node:stream/consumers';
import { assetsOnDisk } from '../../../lib/node.js';
import { runJob } from './jobs.js';

const result = await runJob(await json(process.stdin), assetsOnDisk());
console.log(JSON.stringify({ ...result, peakBytes: 1024 * process.resourceUsage().maxRSS }));
