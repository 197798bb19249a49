import { decodeHTMLStrict } from 'entities/decode';
import { ARTICLE, CATEGORY, FILE, type Namespaces } from './namespaces.ts';
import { stripHiddenElements, stripNested } from './strip.ts';

const TEMPLATE_BRACKETS = /(\{\{)|\}\}/g;
const TABLE_BRACKETS = /^([: \t]*\{\|)|^[ \t]*\|\}/gm;
const LINK_BRACKETS = /(\[\[)|\]\]/g;

const MAX_TITLE_LENGTH = 255;
const LINK_TARGET = /^[^[\]|]*/;
/** Catches a wiki's unlisted aliases for the file namespace, such as the German `Bild:`. */
const MEDIA_FILE = /:.*\.(jpe?g|png|gif|svg|tiff?|webp|og[gav]|webm|wav|midi?|pdf|djvu)\s*$/i;
/** Titles start with a capital, so a lower-case prefix names a language or another site. */
const OTHER_SITE = /^[a-z][a-z-]*:\S/;
const SISTER_PROJECT = /^((wikt|wiktionary|wiki(source|quote|books|news|species)|commons|meta):|[a-z]:\S)/i;

/** A list item that cites a site or a book belongs to a bibliography, whatever the language calls that section. */
const CITATION = /^[*#].*(?:\[(?:https?:)?\/\/|ISBN ).*/gm;
const EXTERNAL_LINK = /\[(?:https?:|ftp:)?\/\/[^\s[\]]*(?:[ \t]((?:[^[\]\n]|\[\[[^[\]\n]*\]\])*))?\]/g;
const BARE_ADDRESS = /https?:\/\/[^\s[\]|<>]+/g;
const LINE_BREAK = /<\/?(?:br|p|div|li|blockquote)\b[^<>]*>/gi;
const INLINE_MARKUP = /<\/?[a-z][^<>]*>|'{2,}|__[A-Z_ÄÖÜ]{3,40}__/gi;
/** A link with its trail, the `s` of `[[bee]]s`; or else brackets that were left without a partner. */
const LINK = /\[\[([^[\]|\n]*)(?:\|([^[\]]*))?\]\](\p{Ll}*)|[[\]{}]{2,}/gu;
/** What is left of "(pronounced …; born 1900)" once its templates have gone. */
const EMPTIED_PARENTHESES = / ?\([ ,;]*\)|(?<=\()[ ,;]+/g;
const HEADING = /^(={1,6})([^=].*)=$/;
/** The rows of a table that a template opened. */
const TABLE_ROW = /^(?:[|!]|\{\|)/;

/**
 * Turns wikitext into the text of a `WikiPage`. It takes time in step with the text's length. Parsers that build a
 * tree are several times slower, and do not say where in the prose each link stands.
 */
export function toProse(wikitext: string, namespaces: Namespaces): { text: string; categories: string[] } {
  const categories = new Set<string>();
  const body = stripNested(stripNested(stripHiddenElements(wikitext), TEMPLATE_BRACKETS), TABLE_BRACKETS)
    .replace(CITATION, '')
    .replace(EXTERNAL_LINK, '$1')
    .replace(BARE_ADDRESS, '')
    .replace(LINE_BREAK, ' ')
    .replace(INLINE_MARKUP, '');
  const linked = decodeHTMLStrict(stripFiles(body, namespaces)).replace(
    LINK,
    (_, written?: string, anchor?: string, trail = '') => {
      if (written === undefined) return '';
      const target = tidyTitle(written);
      const { namespace, name } = namespaces.split(target);
      if (namespace === CATEGORY && !written.trimStart().startsWith(':')) {
        if (name) categories.add(name);
        return trail;
      }
      const label = anchor?.replace(/[\s|]+/g, ' ');
      if (namespace !== ARTICLE || OTHER_SITE.test(target) || SISTER_PROJECT.test(target)) {
        return (label ?? '') + trail;
      }
      return formatLink(target, (label || written.replace(/^:/, '').replace(/[_#]/g, ' ')) + trail);
    },
  );
  return { text: tidyLines(linked), categories: [...categories] };
}

function stripFiles(text: string, namespaces: Namespaces): string {
  return stripNested(text, LINK_BRACKETS, (start) => {
    const target = LINK_TARGET.exec(text.slice(start + 2, start + 2 + MAX_TITLE_LENGTH))?.[0] ?? '';
    return namespaces.split(target).namespace === FILE || MEDIA_FILE.test(target);
  });
}

/** A link to a section counts as a link to its article. */
function tidyTitle(written: string): string {
  return written
    .replace(/#.*|^\s*:|[\u200e\u200f]/g, '')
    .replace(/[\s_]+/g, ' ')
    .trim();
}

function formatLink(target: string, shown: string): string {
  const anchor = shown.trim();
  if (!target || !anchor) return shown;
  const link = anchor === target ? `[[${target}]]` : `[[${target}|${anchor}]]`;
  return `${shown.startsWith(' ') ? ' ' : ''}${link}${shown.endsWith(' ') ? ' ' : ''}`;
}

/** Each paragraph, list item and heading becomes a paragraph. A heading with nothing under it goes. */
function tidyLines(text: string): string {
  const paragraphs: string[] = [];
  let headings: { level: number; line: string }[] = [];
  let inParagraph = false;
  for (const raw of text.replace(/[ \t\u00a0]{2,}|[\t\u00a0]/g, ' ').split('\n')) {
    const line = raw.replace(EMPTIED_PARENTHESES, '').trim();
    const heading = HEADING.exec(line);
    const content = line.replace(/^[*#:; ]+/, '');
    const isProse = !heading && !TABLE_ROW.test(content) && /\p{L}/u.test(content);
    const isListItem = content !== line;
    if (heading) {
      const level = heading[1].length;
      const title = heading[2].replaceAll('=', ' ').trim();
      headings = headings.filter((above) => above.level < level);
      if (title) headings.push({ level, line: `== ${title} ==` });
    } else if (isProse && inParagraph && !isListItem) {
      paragraphs[paragraphs.length - 1] += ` ${content}`;
    } else if (isProse) {
      paragraphs.push(...headings.map((above) => above.line), content);
      headings = [];
    }
    inParagraph = isProse && !isListItem;
  }
  return paragraphs.join('\n\n');
}
