import type { Concept } from './concepts.ts';
import type { Survey } from './survey.ts';

const DEEPEST = 30;

/** Each article's distance from the root of the category tree, where a path is known. */
export function categoryDepths(
  survey: Survey,
  concepts: Map<string, Concept>,
  roots: string[],
): Map<Concept, number> {
  const depths = new Map(roots.map((root) => [root, 0]));
  // One reading per level keeps the graph's edges, its bulk, on disk.
  for (let depth = 1, known = 0; depth < DEEPEST && depths.size > known; depth++) {
    known = depths.size;
    for (const [category, parents] of survey.categoryParents) {
      if (!depths.has(category) && parents.some((parent) => depths.get(parent) === depth - 1))
        depths.set(category, depth);
    }
  }
  const articleDepths = new Map<Concept, number>();
  for (const [title, categories] of survey.articleCategories) {
    const concept = concepts.get(title);
    const nearest = Math.min(...categories.map((category) => depths.get(category) ?? DEEPEST));
    if (concept && nearest < DEEPEST) articleDepths.set(concept, nearest + 1);
  }
  return articleDepths;
}
