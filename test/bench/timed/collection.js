import { CollectionClient } from '../../../src/workers/collection/client.ts';

/** The milliseconds of each step, through the interface that the Collection view uses. */
export async function timeCollection({ file: path }) {
  const file = new File([await (await fetch(path)).blob()], path);
  const client = new CollectionClient();
  const times = {};
  async function step(name, work) {
    const start = performance.now();
    const result = await work();
    times[name] = performance.now() - start;
    return result;
  }
  await step('Import', () => client.importFiles([{ path, file }]));
  await step('Tag with tfidf', () => client.tagAll('tfidf'));
  await step('Search', () => client.search({ words: 'oil price' }).then(() => client.rows(0, 50)));
  await step('Least certain first', () =>
    client.search({ order: 'uncertain' }).then(() => client.rows(0, 50)),
  );
  await step('Save', () => client.setSaving(true));
  const exported = await step('Export project', () => client.exportProject());
  const { id } = client.state;
  await client.newProject();
  await step('Open saved', () => client.openSaved(id));
  await client.newProject();
  await step('Open project file', () => client.openProjectFile(exported));
  return times;
}
