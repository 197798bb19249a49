import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { TopicHelper } from '../workers/topic-helper.ts';

const port: MessagePort = workerData;
expose(new TopicHelper(), port);
port.postMessage('listening');
