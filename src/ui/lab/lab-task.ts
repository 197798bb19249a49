import { proxy, type Remote } from 'comlink';
import type { LitElement } from 'lit';
import { WorkerBridge } from '../../workers/bridge.ts';
import { ownPacks, spawnWorker } from '../../workers/client.ts';
import type { LabApiName, LabApiOf } from '../../workers/lab/apis.ts';
import type { LabApi } from '../../workers/lab/lab-api.ts';
import { Task } from '../shared/task.ts';

export function createLabWorker<Name extends LabApiName>(name: Name): WorkerBridge<LabApiOf<Name>> {
  return new WorkerBridge(
    () => spawnWorker(name),
    (api) => (api as unknown as Remote<LabApi>).connect(proxy(ownPacks)),
  );
}

/** A panel's work. Its worker, and what that has cached, lasts from run to run unless one is cancelled. */
export class LabTask<Name extends LabApiName> extends Task<LabApiOf<Name>> {
  constructor(host: LitElement, name: Name) {
    super(host, createLabWorker(name));
  }
}
