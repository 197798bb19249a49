import type { Coverage } from './types.ts';

/** A row for each method, headings first. Recall and correlation are there only with answers. */
export function coverageTable({ clusterings, k, answered }: Coverage): string[][] {
  const columns = clusterings.map(({ clusters }) => topicCount(clusters.length));
  const headings = ['Method', ...columns.map((column) => `Coverage, ${column}`)];
  if (answered > 0) headings.push(`Recall@${k}`, ...columns.map((column) => `r, ${column}`));
  const rows = clusterings[0].methods.map(({ name, recallCurve }, place) => {
    const results = clusterings.map(({ methods }) => methods[place]);
    const figures: (number | undefined)[] = results.map(({ coverage }) => coverage);
    if (answered > 0) figures.push(recallCurve?.[k - 1], ...results.map(({ correlation }) => correlation));
    return [name, ...figures.map((figure) => figure?.toFixed(3) ?? '')];
  });
  return [headings, ...rows];
}

export function topicCount(count: number): string {
  return `${count} topic${count === 1 ? '' : 's'}`;
}

/** Says what was measured, and how. */
export function describeCoverage(coverage: Coverage): string {
  const { documents, answered, answers, hasPresets, clustering, seed, j, k, idf, clusterings } = coverage;
  const topics = hasPresets
    ? 'sorted into preset topics. E is the preset keywords'
    : `clustered by ${clustering} with seed ${seed}. E is a topic's best ${j} words, with DF counted in the ${idf}`;
  const sentences = [`${documents.toLocaleString('en')} documents, ${topics}; M is a method's best ${k}.`];
  if (answered > 0) {
    const { length } = clusterings[0].methods[0].coverageCurve;
    sentences.push(
      `Recall is against the ${answers} of ${answered.toLocaleString('en')} documents, and r is its correlation with coverage as k goes from 1 to ${length}.`,
    );
  }
  return sentences.join(' ');
}

/** Whether coverage puts the indexers in the order that recall does. Undefined if there is nothing to compare. */
export function describeAgreement({ clusterings }: Coverage): string | undefined {
  const judged = clusterings.filter(({ agreement }) => agreement !== undefined);
  if (judged.length === 0) return undefined;
  const agreeing = judged.filter(({ agreement }) => agreement === 1).length;
  const verb = agreeing === judged.length ? 'ranks' : `does not ${agreeing > 0 ? 'always ' : ''}rank`;
  const figures = judged.map(
    ({ agreement, clusters }) => `${agreement?.toFixed(2)} with ${topicCount(clusters.length)}`,
  );
  return `Here coverage ${verb} the indexers as recall does: Kendall's τ is ${figures.join(', ')}.`;
}
