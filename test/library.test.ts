import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import * as portable from '../src/index.ts';
import { decodeModel, encodeModel, Keyleaf, readCorpus } from '../src/node.ts';
import { folderWith } from './cli/folder.ts';

const TEXT = 'The glacier melts. Snow feeds the glacier.';

test('in Node it trains on a folder with nothing set up, and the model survives saving', async () => {
  const keyleaf = new Keyleaf();
  const folder = folderWith({ 'a.txt': TEXT, 'b.txt': 'Snow fell on the road.' });
  const model = await keyleaf.train(readCorpus([folder]), { indexer: 'tfidf' });
  const topics = await keyleaf.tag(TEXT, { model });
  expect(topics[0].label).toBe('glacier');
  expect(await keyleaf.tag(TEXT, { model: await decodeModel(await encodeModel(model)) })).toEqual(topics);
});

test('the portable entry fetches the same packs from an address', async () => {
  const server = createServer(sirv('public')).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const base = `http://127.0.0.1:${server.address().port}`;
  const tag = (address) => new portable.Keyleaf(portable.assetsAt(address)).tag(TEXT);
  expect(await tag(base)).toEqual(await new Keyleaf().tag(TEXT));
  await expect(tag(`${base}/elsewhere/`)).rejects.toThrow('answered 404');
});
