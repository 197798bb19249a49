import type { ProgressListener } from '../../progress.ts';
import type { Analyzer } from '../../text/analyzer.ts';
import { KeyTable } from '../../text/hashing.ts';
import { forEachNgram } from '../../text/ngrams.ts';
import { Shape } from '../../text/words.ts';
import { LONGEST_ANCHOR } from '../anchors.ts';
import { BoundedMap } from './bounded-map.ts';
import type { Concept } from './concepts.ts';
import { readAll } from './passes.ts';
import type { Survey } from './survey.ts';

export interface AnchorCount {
  high: number;
  low: number;
  words: number;
  /** Whether it starts with a word that is usually capitalised, and is no German noun. */
  isName: boolean;
  /** Whether an article or a redirect has this title, so that it is an anchor whether linked or not. */
  isTitle: boolean;
  /** Whether it is the title of any link target, read or not. */
  namesConcept: boolean;
  senses: Concept[];
  senseLinks: number[];
  /** Articles that link it; of the articles with links, those that have it; of all articles, those that have it. */
  linkedIn: number;
  seenInLinked: number;
  seenIn: number;
  lastDocument: number;
}

export type AnchorCounts = BoundedMap<number, AnchorCount>;

const MOST_SENSES_COUNTED = 64;
/** `Mercury (planet)` is weaker evidence for `Mercury` than a plain title is. */
const QUALIFIED_TITLE_WEIGHT = 0.4;
const QUALIFIER = / \(.*\)$|, .*/;

export function countAnchors(
  survey: Survey,
  concepts: Map<string, Concept>,
  {
    analyzer,
    capacity,
    onProgress,
  }: { analyzer: () => Analyzer; capacity: number; onProgress: ProgressListener },
): AnchorCounts {
  const anchors: AnchorCounts = new BoundedMap(
    capacity,
    (anchor) => anchor.linkedIn + Number(anchor.isTitle),
  );
  const count = (text: string, concept: Concept | undefined, weight: number): AnchorCount | undefined => {
    const anchor = concept && anchorFor(anchors, analyzer(), text, concept);
    if (!anchor) return undefined;
    let sense = anchor.senses.indexOf(concept);
    if (sense < 0 && anchor.senses.length < MOST_SENSES_COUNTED) sense = anchor.senses.push(concept) - 1;
    if (sense >= 0) anchor.senseLinks[sense] = (anchor.senseLinks[sense] ?? 0) + weight;
    return anchor;
  };

  readAll(survey.links, 'Counting links', onProgress, ({ title, links }, document) => {
    const seen = new Set<string>();
    // An article cannot link to itself, but its own name is not "seen and passed over" either.
    for (const [target, text] of [...links, [title, title.replace(QUALIFIER, '')]]) {
      const isRepeat = seen.size === seen.add(`${target}|${text}`).size;
      const anchor = isRepeat ? undefined : count(text, concepts.get(target), target === title ? 0 : 1);
      if (!anchor || anchor.lastDocument === document) continue;
      anchor.lastDocument = document;
      anchor.linkedIn++;
    }
  });

  const countTitle = (title: string, concept: Concept | undefined, isPage: boolean): void => {
    const name = title.replace(QUALIFIER, '');
    const anchor = count(name, concept, name === title ? 1 : QUALIFIED_TITLE_WEIGHT);
    if (!anchor) return;
    anchor.isTitle ||= isPage;
    anchor.namesConcept = true;
  };
  for (const [title, concept] of concepts) {
    if (concept.exists || concept.links > 1 || title.includes(' '))
      countTitle(title, concept, concept.exists);
  }
  for (const [from, to] of survey.redirects)
    if (!concepts.has(from)) countTitle(from, concepts.get(to), true);
  return anchors;
}

/** Nothing where the text could never be a candidate: it has punctuation, is too long, or ends in a function word. */
function anchorFor(
  anchors: AnchorCounts,
  analyzer: Analyzer,
  text: string,
  concept: Concept,
): AnchorCount | undefined {
  const analysis = analyzer.tokenize(text);
  if (analysis.length === 0 || analysis.length > LONGEST_ANCHOR + 1) return undefined;
  const opening = analyzer.forms[analysis.form[0]];
  // `The Beatles` is found as `Beatles`.
  const start = opening.base.stop && concept.title.toLowerCase().startsWith(`${opening.key} `) ? 1 : 0;
  let found: AnchorCount | undefined;
  forEachNgram(analysis, LONGEST_ANCHOR, (first, end, key) => {
    if (first !== start || end !== analysis.length) return;
    const form = analyzer.forms[analysis.form[first]];
    // But the film `Der Mieter` is not what `Mieter` means.
    if (first > 0 && end - first === 1 && form.grammar !== 0) return;
    const isCapitalised = form.listed ? form.capitalShare > 3 : form.shape !== Shape.Lower;
    const isName = isCapitalised && form.grammar === 0;
    found =
      anchors.get(key.toNumber()) ??
      anchors.add(key.toNumber(), {
        high: key.high,
        low: key.low,
        words: end - first,
        isName,
        isTitle: false,
        namesConcept: false,
        senses: [concept],
        senseLinks: [0],
        linkedIn: 0,
        seenInLinked: 0,
        seenIn: 0,
        lastDocument: -1,
      });
  });
  return found;
}

/** Counts the articles that have each anchor and, in the same reading, each lemma of the lexicon. */
export function countOccurrences(
  survey: Survey,
  anchors: AnchorCounts,
  analyzer: () => Analyzer,
  onProgress: ProgressListener,
): void {
  const rows = [...anchors.values()];
  const table = new KeyTable(rows.length);
  for (const { high, low } of rows) table.add(high, low);
  const lastDocuments = new Int32Array(rows.length).fill(-1);
  const { lexicon } = analyzer();
  const wordRows = new WeakMap<Analyzer, number[]>();
  const lastWordDocuments = new Int32Array(lexicon.tables.documentCounts.length).fill(-1);

  readAll(survey.texts, 'Counting phrases', onProgress, ({ text, linked }, document) => {
    const analysis = analyzer().tokenize(text);
    forEachNgram(analysis, LONGEST_ANCHOR, (_first, _end, key) => {
      const row = table.find(key.high, key.low);
      if (row < 0 || lastDocuments[row] === document) return;
      lastDocuments[row] = document;
      rows[row].seenIn++;
      if (linked) rows[row].seenInLinked++;
    });
    const { terms } = analysis.analyzer;
    const rowOfTerm = wordRows.get(analysis.analyzer) ?? [];
    wordRows.set(analysis.analyzer, rowOfTerm);
    while (rowOfTerm.length < terms.length) rowOfTerm.push(lexicon.find(terms[rowOfTerm.length].key));
    for (const term of analysis.term) {
      const row = rowOfTerm[term];
      if (row < 0 || lastWordDocuments[row] === document) continue;
      lastWordDocuments[row] = document;
      lexicon.tables.documentCounts[row]++;
    }
  });
}
