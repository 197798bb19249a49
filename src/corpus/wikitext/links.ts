export type Link = [target: string, anchor: string];

const LINK = /\[\[([^[\]|\n]*)(?:\|([^[\]\n]*))?\]\](\p{Ll}*)/gu;
/** Other namespaces and wikis, and sections, whose anchors do not name the article. */
const NOT_AN_ARTICLE = /^\w*:\S|#|^$/;

/** MediaWiki's spelling of a title: spaces for underscores, and a capital first. */
export function normalTitle(title: string): string {
  const spaced = title.replace(/[_\s]+/g, ' ').trim();
  const initial = spaced.charAt(0).toUpperCase();
  return initial.length === 1 ? initial + spaced.slice(1) : spaced;
}

export function splitLinks(markup: string): { text: string; links: Link[] } {
  const links: Link[] = [];
  const text = markup.replace(LINK, (_, target: string, label: string | undefined, trail: string) => {
    const anchor = (label || target) + trail;
    if (!NOT_AN_ARTICLE.test(target.trim())) links.push([normalTitle(target), anchor]);
    return anchor;
  });
  return { text, links };
}
