import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expose, transferHandlers } from 'comlink';
import { PUBLIC_FOLDER } from '../../../scripts/data.ts';
import { WorkerApi } from '../../../src/workers/api.ts';
import { CollectionApi } from '../../../src/workers/collection/api.ts';

// Node 20 sends a File as a Blob without a name.
transferHandlers.set('file', {
  canHandle: (value) => value instanceof File,
  serialize: (file) => [{ blob: file.slice(), name: file.name }, []],
  deserialize: ({ blob, name }) => new File([blob], name),
});

export const quiet = () => {};

function spawn() {
  const { port1, port2 } = new MessageChannel();
  expose(new WorkerApi(), port2);
  port2.postMessage('listening');
  return Object.assign(port1, { terminate: () => port1.close() });
}

/** A project's worker, whose helpers are message ports. `state` is what the page would know. */
export async function openTab(cores = 2) {
  const api = new CollectionApi(spawn, cores);
  const tab = {
    api,
    state: undefined,
    add: (documents) => {
      const file = new File([documents.map((each) => JSON.stringify(each)).join('\n')], 'texts.jsonl');
      return api.importFiles([{ path: file.name, file }], {}, quiet);
    },
    rows: async (query = {}) => api.rows(0, (await api.search(query)).total),
    ids: async (query) => (await tab.rows(query)).map(({ id }) => id),
    statuses: (place) =>
      Object.fromEntries(api.document(place).topics.map(({ label, status }) => [label, status])),
  };
  const lend = async (path, open) => open(new Blob([await readFile(join(PUBLIC_FOLDER, path))]));
  await api.connect({ lend }, (state) => (tab.state = state));
  return tab;
}

const SUBJECTS = {
  peat: 'The workers cut peat in the raised bog. Peat dries beside the moss, and the bog is drained.',
  otters: 'The otters swim in the river. An otter catches fish, and the otters sleep on the bank.',
  ferries: 'The ferries leave the harbour. A ferry carries cars, and the ferries return at night.',
};

/** Labelled texts on three subjects, each different from the others. */
export function texts(count, first = 0) {
  return Array.from({ length: count }, (_, index) => {
    const number = first + index;
    const [topic, text] = Object.entries(SUBJECTS)[number % 3];
    return { id: `d${number}`, title: '', text: `${text} This is report ${number}.`, topics: [topic] };
  });
}

export const vocabularyFile = () =>
  new File(['<urn:x:peat>\tpeat\n<urn:x:otters>\totters\n<urn:x:bog>\traised bog\n'], 'terms.tsv');
