import { WorkerApi } from './api.ts';
import { serve } from './serve.ts';

serve((runTopics) => new WorkerApi(runTopics)).catch(reportError);
