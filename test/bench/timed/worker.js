import { expose } from 'comlink';
import { assetsAt } from '../../../lib/index.js';
import { runJob } from './jobs.js';

expose((job) => runJob(job, assetsAt(location.origin)));
