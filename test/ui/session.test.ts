import { expect, test, vi } from 'vitest';
import { TagSession } from '../../src/ui/tag/session.ts';

const tagging = (label) => ({ pack: { lang: 'en' }, topics: [{ label }] });

/** A session whose `tfidf` requests wait until the test answers them. */
function createSession() {
  const requests = [];
  const api = {
    warmUp: async () => {},
    tag: (text, indexer) =>
      new Promise((resolve, reject) => indexer === 'tfidf' && requests.push({ text, resolve, reject })),
  };
  const stop = () => {
    for (const { reject } of requests) reject(new DOMException('Cancelled.', 'AbortError'));
  };
  const session = new TagSession(
    () => ({ run: (call) => call(api), stop }),
    () => {},
  );
  return { session, requests, outcome: () => session.columns.get('tfidf').outcome };
}

test('skips to the newest text, and drops the stale answer', async () => {
  const { session, requests, outcome } = createSession();
  for (const text of ['o', 'oa', 'oak']) session.setDraft(text);
  requests[0].resolve(tagging('stale'));
  await vi.waitFor(() => expect(requests.map(({ text }) => text)).toEqual(['o', 'oak']));
  expect(outcome()).toBeUndefined();
  requests[1].resolve(tagging('fresh'));
  await vi.waitFor(() => expect(outcome()).toMatchObject({ draft: 'oak', tagging: tagging('fresh') }));
});

test('a cancelled long text can be tried again', async () => {
  const { session, requests, outcome } = createSession();
  session.setDraft('oak '.repeat(10_000));
  await vi.waitFor(() => expect(session.isBusy).toBe(true));
  session.cancel();
  expect([session.isBusy, outcome().message]).toEqual([false, 'Cancelled.']);
  session.retry();
  requests[1].resolve(tagging('topics'));
  await vi.waitFor(() => expect(outcome()).toMatchObject({ tagging: tagging('topics') }));
});
