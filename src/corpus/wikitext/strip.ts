/** Elements whose content is not prose. */
const HIDDEN_ELEMENTS =
  'ref|references|math|chem|ce|gallery|imagemap|timeline|score|graph|hiero|mapframe|pre|source|syntaxhighlight|' +
  'table|includeonly|templatedata|inputbox|categorytree';
const HIDDEN_START = new RegExp(`<!--|<(${HIDDEN_ELEMENTS}|nowiki)(?=[\\s/>])[^<>]*>`, 'gi');

/** Removes comments and elements that are not prose, and disarms the markup inside `<nowiki>`. */
export function stripHiddenElements(text: string): string {
  const neverClosed = new Set<string>();
  let kept = '';
  let position = 0;
  for (const start of text.matchAll(HIDDEN_START)) {
    if (start.index < position) continue;
    kept += text.slice(position, start.index);
    position = start.index + start[0].length;
    const name = start[1]?.toLowerCase();
    if (start[0].endsWith('/>') || neverClosed.has(name)) continue;
    const closer = new RegExp(name ? `</${name}\\s*>` : '-->|$', 'gi');
    closer.lastIndex = position;
    const end = closer.exec(text);
    if (!end) {
      neverClosed.add(name);
      continue;
    }
    if (name === 'nowiki') kept += text.slice(position, end.index).replace(/[[\]{}|<>]/g, '');
    position = closer.lastIndex;
  }
  return kept + text.slice(position);
}

/**
 * Removes bracketed stretches, which may nest, in one pass. `brackets` matches both kinds, and captures an opening
 * one. A bracket without a partner stays, as it does in MediaWiki, so one slip does not swallow the page.
 */
export function stripNested(
  text: string,
  brackets: RegExp,
  isUnwanted: (start: number) => boolean = () => true,
): string {
  const open: number[] = [];
  const cuts: [start: number, end: number][] = [];
  for (const bracket of text.matchAll(brackets)) {
    if (bracket[1]) {
      open.push(bracket.index);
      continue;
    }
    const start = open.pop();
    if (start === undefined || !isUnwanted(start)) continue;
    while (cuts.length > 0 && cuts[cuts.length - 1][0] > start) cuts.pop();
    cuts.push([start, bracket.index + bracket[0].length]);
  }
  let kept = '';
  let position = 0;
  for (const [start, end] of cuts) {
    kept += text.slice(position, start);
    position = end;
  }
  return kept + text.slice(position);
}
