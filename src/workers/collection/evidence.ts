import type { DetailedTopic } from '../../indexers/engine.ts';
import type { Span } from '../../text/analysis.ts';
import { Char, kindAt } from '../../text/characters.ts';
import type { Helpers } from './helpers.ts';
import type { OpenProject } from './open-project.ts';
import { excerptOf } from './search.ts';
import type { KnownTopic } from './topic-table.ts';
import type { Occurrence, TopicEvidence } from './types.ts';

const MAX_SPANS = 300;
const PASSAGES_PER_DOCUMENT = 3;
const CONTEXT_CHARACTERS = 80;

/** The indexer's own evidence where it has some, and otherwise the places where the text names the topic. */
export async function evidenceOf(
  open: OpenProject,
  helpers: Helpers,
  place: number,
): Promise<TopicEvidence[]> {
  const { columns, parts } = open.project;
  const { tagger } = parts.settings;
  const document = columns.documents[place];
  let explained: DetailedTopic[] = [];
  if (tagger && open.isUpToDate(place) && !columns.suggestions[place]?.problem) {
    const { indexer, model, vocabulary } = open.filesFor(tagger);
    explained = await helpers.explainer.run((api) => api.explain(document, indexer, model, vocabulary));
  }
  const { labels } = open;
  return labels.of(place).map(({ topic }) => {
    const own = explained.find((name) => labels.table.get(name) === topic);
    const spans = own?.spans.length ? own.spans : mentions(topic, document.text);
    return { label: topic.label, spans, explanation: own?.explanation };
  });
}

export async function occurrencesIn(
  open: OpenProject,
  helpers: Helpers,
  label: string,
  place: number,
): Promise<Occurrence[]> {
  const { id, title, text } = open.project.columns.documents[place];
  const shown = open.labels.table.get({ label }).label;
  const spans = (await evidenceOf(open, helpers, place)).find((each) => each.label === shown)?.spans ?? [];
  const source = { place, title: title || id };
  if (spans.length === 0) return [{ ...source, before: '', match: '', after: excerptOf(text) }];
  const cut = (start: number, end: number): string =>
    text.slice(Math.max(0, start), end).replace(/\s+/g, ' ');
  return spans.slice(0, PASSAGES_PER_DOCUMENT).map(([start, end]) => ({
    ...source,
    before: cut(start - CONTEXT_CHARACTERS, start),
    match: cut(start, end),
    after: cut(end, end + CONTEXT_CHARACTERS),
  }));
}

function mentions({ label, concept }: KnownTopic, text: string): Span[] {
  const names = (concept?.labels.map((each) => each.text) ?? [label])
    .sort((first, second) => second.length - first.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+'));
  const spans: Span[] = [];
  for (const { index, 0: found } of text.matchAll(new RegExp(names.join('|'), 'gi'))) {
    const end = index + found.length;
    if (found && kindAt(text, index - 1) > Char.Mark && kindAt(text, end) > Char.Mark)
      spans.push([index, end]);
    if (spans.length === MAX_SPANS) break;
  }
  return spans;
}
