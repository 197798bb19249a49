// Plain JavaScript on the built library, so that the same code is timed in Node and in a Chromium worker.
import { encodeModel, Keyleaf, readDocuments } from '../../../lib/index.js';
import { PEERS } from './peers.js';

/** Does the work on `warmUp`, then afresh on `documents`. A process or worker runs one job only. */
export async function runJob(job, source, runTopics) {
  const work = WORKS[job.work];
  const runner = job.allCores ? runTopics : undefined;
  if (job.warmUp) await work(job, job.warmUp, source, runner);
  return work(job, job.documents, source, runner);
}

async function loadedEngine(source, lang = 'en', runTopics = undefined) {
  const keyleaf = new Keyleaf(source, runTopics);
  await keyleaf.resources(lang).analyzer();
  return keyleaf;
}

async function ownTagger({ name: indexer, lang = 'en' }, source) {
  const keyleaf = await loadedEngine(source, lang);
  await keyleaf.suggester({ indexer }, lang);
  return (document) => keyleaf.tag(document, { indexer });
}

const WORKS = {
  async tag(job, documents, source) {
    const tag = await (PEERS[job.name]?.() ?? ownTagger(job, source));
    const start = performance.now();
    for (const document of documents) await tag(document);
    return { ms: performance.now() - start };
  },

  async train({ name: indexer, lang }, documents, source, runTopics) {
    const keyleaf = await loadedEngine(source, lang, runTopics);
    const start = performance.now();
    let read = start;
    const onProgress = ({ stage }) => {
      if (stage === 'Reading documents') read = performance.now();
    };
    await keyleaf.train(documents, { indexer, onProgress });
    const end = performance.now();
    return { ms: end - start, fittingMs: end - read };
  },

  /** Trains on a stream of documents, then tags them all. */
  async trainAndTag({ name: indexer, grownTo, file }, documents, source, runTopics) {
    const keyleaf = await loadedEngine(source, 'en', runTopics);
    const stream = () => (file ? download(file) : grow(documents, grownTo));
    const start = performance.now();
    const model = await keyleaf.train(stream(), { indexer, lang: 'en' });
    const trained = performance.now();
    for await (const document of stream()) await keyleaf.tag(document, { model, lang: 'en' });
    const taggingMs = performance.now() - trained;
    return { ms: trained - start, taggingMs, modelBytes: (await encodeModel(model)).length };
  },

  /** As the page does it: one analysis for all indexers, with marks and explanations. */
  async respond({ indexers, lang = 'en' }, documents, source) {
    const keyleaf = await loadedEngine(source, lang);
    const suggesters = await Promise.all(indexers.map((indexer) => keyleaf.suggester({ indexer }, lang)));
    const times = [];
    for (const document of documents) {
      const start = performance.now();
      const analysis = await keyleaf.analyze(document);
      for (const suggestion of suggesters.flatMap((suggest) => suggest(analysis))) {
        suggestion.spans();
        suggestion.explain();
      }
      times.push(performance.now() - start);
    }
    return { ms: times.sort((first, second) => first - second)[times.length >> 1] };
  },
};

async function* download(file) {
  const { body } = await fetch(`/${file}`);
  yield* readDocuments({ name: file, stream: () => body });
}

/** Repeats the documents. Each copy has a word in fifty respelled, so that the vocabulary keeps growing. */
function* grow(documents, count) {
  for (let made = 0; made < count; made++) {
    const document = documents[made % documents.length];
    const copy = Math.floor(made / documents.length);
    const ending = String.fromCharCode(97 + (copy % 26), 97 + (Math.floor(copy / 26) % 26));
    const words = document.text.split(' ');
    for (let place = made % 50; copy > 0 && place < words.length; place += 50) {
      words[place] = words[place].replace(/\p{L}+/u, `$&${ending}`);
    }
    yield { ...document, text: words.join(' ') };
  }
}
