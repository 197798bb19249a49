import type { Document } from '../document.ts';
import type { InputFile } from '../input-file.ts';
import { NotDocuments } from '../read.ts';
import { normalTitle, splitLinks } from '../wikitext/links.ts';
import { ARTICLE, Namespaces } from '../wikitext/namespaces.ts';
import { toProse } from '../wikitext/prose.ts';
import { readDumpedPages } from './wiki-dump.ts';

const [MIN_TOPICS, MAX_TOPICS] = [8, 12];
const DISAMBIGUATION =
  /__DISAMBIG__|\{\{\s*(?:(?:[\w -]{1,30} )?disambiguation|disambig|disamb|dab|geodis|hndis|Begriffsklärung)\s*[|}]/i;

/** Seifert's recipe: an article's topics are the articles that it links to, and it is kept if it has 8 to 12. */
export async function* read(file: InputFile): AsyncGenerator<Document> {
  const namespaces = new Namespaces();
  const redirects = new Map<string, string>();
  for await (const { title, redirect } of readDumpedPages(file, namespaces)) {
    // Copies: a slice of the XML would keep that whole piece in memory.
    if (redirect) redirects.set(...structuredClone<[string, string]>([title, redirect]));
  }
  let kept = 0;
  for await (const { title, wikitext, redirect } of readDumpedPages(file, namespaces)) {
    const isArticle = redirect === undefined && namespaces.split(title).namespace === ARTICLE;
    if (!isArticle || DISAMBIGUATION.test(wikitext)) continue;
    const { text, links } = splitLinks(toProse(wikitext, namespaces).text);
    const topics = new Set(links.map(([target]) => normalTitle(redirects.get(target) ?? target)));
    topics.delete(title);
    if (topics.size < MIN_TOPICS || topics.size > MAX_TOPICS) continue;
    kept++;
    yield structuredClone({
      id: title,
      title,
      text: text.replace(/^== (.*) ==$/gm, '$1'),
      topics: [...topics],
    });
  }
  if (kept === 0) {
    throw new NotDocuments(
      `${file.name} has no article that links to ${MIN_TOPICS} to ${MAX_TOPICS} others.`,
    );
  }
}
