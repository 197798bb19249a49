import { SaxesParser } from 'saxes';
import { KeyleafError } from '../../errors.ts';
import { decodeText } from '../decode.ts';
import type { InputFile } from '../input-file.ts';
import type { WikiPage } from '../wiki-page.ts';
import { ARTICLE, CATEGORY, Namespaces } from '../wikitext/namespaces.ts';
import { toProse } from '../wikitext/prose.ts';

interface DumpedPage {
  title: string;
  wikitext: string;
  redirect?: string;
}

/** The articles, redirects and category pages of a MediaWiki XML export. */
export async function* read(file: InputFile): AsyncGenerator<WikiPage> {
  const namespaces = new Namespaces();
  for await (const page of readDumpedPages(file, namespaces)) {
    const converted = toWikiPage(page, namespaces);
    // A copy: a title that is a slice of the XML would keep that whole piece in memory.
    if (converted) yield structuredClone(converted);
  }
}

/** Adds the dump's own names to `namespaces`. Of several revisions, the last counts. */
export async function* readDumpedPages(file: InputFile, namespaces: Namespaces): AsyncGenerator<DumpedPage> {
  const dumped: DumpedPage[] = [];
  const parser = createParser(file.name, namespaces, (page) => dumped.push(page));
  for await (const piece of decodeText(file)) {
    parser.write(piece);
    yield* dumped.splice(0);
  }
  parser.close();
}

function createParser(name: string, namespaces: Namespaces, onPage: (page: DumpedPage) => void): SaxesParser {
  const parser = new SaxesParser();
  let page: DumpedPage = { title: '', wikitext: '' };
  let content = '';
  let isRoot = true;
  const addContent = (text: string): void => {
    content += text;
  };
  parser.on('error', (cause) => {
    throw new KeyleafError(`${name} is cut short or is not well-formed XML, at line ${cause.message}`, {
      cause,
    });
  });
  parser.on('text', addContent);
  parser.on('cdata', addContent);
  parser.on('opentag', (tag) => {
    if (isRoot && tag.name !== 'mediawiki') {
      throw new KeyleafError(
        `${name} is not a MediaWiki dump: it starts with <${tag.name}>, not <mediawiki>.`,
      );
    }
    isRoot = false;
    content = '';
    if (tag.name === 'page') page = { title: '', wikitext: '' };
  });
  parser.on('closetag', (tag) => {
    if (tag.name === 'namespace') namespaces.add(content, Number(tag.attributes.key));
    else if (tag.name === 'title') page.title = content;
    else if (tag.name === 'redirect') page.redirect = tag.attributes.title ?? '';
    else if (tag.name === 'text') page.wikitext = content;
    else if (tag.name === 'page') onPage(page);
  });
  return parser;
}

function toWikiPage({ title, wikitext, redirect }: DumpedPage, namespaces: Namespaces): WikiPage | undefined {
  const { namespace, name } = namespaces.split(title);
  if (redirect !== undefined) {
    const betweenArticles = namespace === ARTICLE && namespaces.split(redirect).namespace === ARTICLE;
    return redirect && betweenArticles ? { title, redirect } : undefined;
  }
  if (namespace === ARTICLE) return { title, ...toProse(wikitext, namespaces) };
  if (namespace !== CATEGORY) return undefined;
  return { title: `Category:${name}`, categories: toProse(wikitext, namespaces).categories };
}
