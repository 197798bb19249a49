import { assetsAt } from '../../../lib/index.js';
import { serve } from '../../../src/workers/serve.ts';
import { runJob } from './jobs.js';

serve((runTopics) => (job) => runJob(job, assetsAt(location.origin), runTopics));
