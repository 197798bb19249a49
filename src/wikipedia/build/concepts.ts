import type { Analyzer } from '../../text/analyzer.ts';
import { fold } from '../../text/folding.ts';
import type { Survey, TargetCount } from './survey.ts';

/** An article, under all the titles that lead to it. */
export interface Concept extends TargetCount {
  title: string;
}

const LONGEST_REDIRECT_CHAIN = 4;

/** Maps each surveyed title to its concept, through redirects and through spellings that lack a redirect. */
export function conflateTargets(
  { targets, redirects }: Survey,
  analyzer: () => Analyzer,
): Map<string, Concept> {
  const leadsTo = new Map<string, string>();
  for (const [from, to] of redirects) if (targets.get(from)?.exists === false) leadsTo.set(from, to);

  const concepts = new Map<string, Concept>();
  for (const [title, count] of targets) {
    let final = title;
    for (let step = 0; step < LONGEST_REDIRECT_CHAIN; step++) final = leadsTo.get(final) ?? final;
    const concept = concepts.get(final) ?? { title: final, links: 0, lowerCaseLinks: 0, exists: false };
    absorb(concept, { ...count, exists: count.exists || final !== title });
    concepts.set(final, concept).set(title, concept);
  }
  targets.clear();

  const leaders = new Map<number | string, Concept>();
  const merged = new Map<Concept, Concept>();
  const standing = (concept: Concept): number => concept.links + (concept.exists ? 1e9 : 0);
  for (const concept of [...new Set(concepts.values())].sort(
    (first, second) => standing(second) - standing(first),
  )) {
    const key = variantKey(concept.title, analyzer());
    const leader = leaders.get(key);
    if (!leader) leaders.set(key, concept);
    else if (isVariantOf(concept, leader)) {
      if (!leader.exists && leader.title === `${concept.title}s`) leader.title = concept.title;
      absorb(leader, concept);
      merged.set(concept, leader);
    }
  }
  for (const [title, concept] of concepts) concepts.set(title, merged.get(concept) ?? concept);
  return concepts;
}

/** Equal lemmas or, in a title of several plain words, equal but for the last one's suffix: `Cache coherency`. */
function variantKey(title: string, analyzer: Analyzer): number | string {
  const [, opening, last] = /^([\p{L} -]+)[ -](\p{L}{4,})$/u.exec(fold(title)) ?? [];
  if (!last) return analyzer.phraseKey(title).toNumber();
  return `${analyzer.phraseKey(opening).toNumber()} ${analyzer.language.stem(last)}`;
}

function absorb(concept: Concept, { links, lowerCaseLinks, exists }: TargetCount): void {
  concept.links += links;
  concept.lowerCaseLinks += lowerCaseLinks;
  concept.exists ||= exists;
}

/** Both have one `variantKey`. `Neural networks` is `Neural network`, but `Queens` is not `Queen`. */
function isVariantOf(variant: Concept, leader: Concept): boolean {
  if (variant.exists) return false;
  const [name, leaderName] = [variant, leader].map(({ title }) => fold(title).replaceAll('-', ' '));
  if (name === leaderName) return name.includes(' ');
  const isThing = ({ links, lowerCaseLinks }: Concept): boolean => 3 * lowerCaseLinks >= Math.max(1, links);
  const isLowerCase = ({ title }: Concept): boolean => / \p{Ll}+$/u.test(title);
  return (isThing(leader) || isLowerCase(leader)) && (isThing(variant) || isLowerCase(variant));
}
