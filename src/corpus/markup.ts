import { DomUtils, parseDocument } from 'htmlparser2';
import { KeyleafError } from '../errors.ts';

export type Root = ReturnType<typeof parseDocument>;
export type Element = ReturnType<typeof DomUtils.findAll>[number];

const INLINE = new Set(
  (
    'a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q s samp small span strike ' +
    'strong sub sup time tt u var wbr entity org person location chron money num'
  ).split(' '),
);

/** Names come out in lower case. */
export function parseXml(xml: string, name: string): Root {
  const root = parseDocument(xml, { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true });
  // The parser forgives everything, so a missing end would go unnoticed.
  const outer = root.children.find((node) => node.type === 'tag') as Element;
  if (xml.toLowerCase().includes(`</${outer.name}`)) return root;
  throw new KeyleafError(`${name} is cut short: <${outer.name}> is never closed.`);
}

export function findAll(parent: Root | Element | undefined, ...names: string[]): Element[] {
  return DomUtils.findAll(({ name }) => names.includes(name), parent?.children ?? []);
}

export function lineOf(element: Element | undefined): string {
  return element ? proseOf(element).replace(/\s+/g, ' ') : '';
}

/** The text as it would be shown, with a blank line between blocks. */
export function proseOf(parent: Root | Element, isLeftOut?: (element: Element) => boolean): string {
  let text = '';
  const visit = ({ children }: Root | Element, keepsLines: boolean): void => {
    for (const node of children) {
      if (node.type === 'text') text += keepsLines ? node.data : node.data.replace(/\s+/g, ' ');
      else if (node.type === 'cdata') visit(node as unknown as Root, keepsLines);
      else if ('attribs' in node && !isLeftOut?.(node)) {
        const edge = INLINE.has(node.name) ? '' : node.name === 'br' ? '\n' : '\n\n';
        if (node.children.length > 0) text += edge;
        visit(node, keepsLines || node.name === 'pre');
        text += edge;
      }
    }
  };
  visit(parent, false);
  return tidyParagraphs(text);
}

export function tidyParagraphs(text: string): string {
  return text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
