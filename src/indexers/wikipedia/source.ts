import type { Analysis } from '../../text/analysis.ts';
import { hashText } from '../../text/hashing.ts';
import type { AnchorTable } from '../../wikipedia/anchors.ts';
import type { Articles } from '../../wikipedia/articles.ts';
import { Disambiguator, type ResolvedAnchor } from '../../wikipedia/disambiguation.ts';
import { type AnchorUse, findAnchors } from '../../wikipedia/mentions.ts';
import type { Explanation } from '../contract.ts';
import { type CandidateSet, type CandidateSource, liesWithin } from '../ranking/candidates.ts';
import type { LanguageResources } from '../resources.ts';
import {
  type ArticleCandidate,
  capitalsCount,
  conflate,
  credibleAnchors,
  promisingAnchors,
} from './conflation.ts';
import { FEATURES, FeatureMeter, type Wikipedia } from './features.ts';
import { Titles, WordCounts } from './titles.ts';

const PLAIN_COMMONNESS = 0.6;
const CLEAR_KEYPHRASENESS = 0.05;
const SENSES_SHOWN = 6;

export const wikipediaSource: CandidateSource = {
  name: 'wikipedia',
  features: FEATURES,
  aspects: ['topic'],
  async load(resources) {
    const runStages = await loadStages(resources);
    return (analysis) => runStages(analysis).candidates;
  },
};

interface Stages {
  found: AnchorUse[];
  /** The promising ones, with their senses. */
  resolved: ResolvedAnchor[];
  candidates: CandidateSet<ArticleCandidate>;
}

export async function loadStages(resources: LanguageResources): Promise<(analysis: Analysis) => Stages> {
  const [analyzer, anchors, articles] = await Promise.all([
    resources.analyzer(),
    resources.anchors(),
    resources.articles(),
  ]);
  const wikipedia = { anchors, articles, titles: new Titles(analyzer, anchors, articles) };
  const disambiguator = new Disambiguator(articles);
  return (analysis) => {
    const found = findAnchors(analysis, anchors, articles);
    const resolved = disambiguator.resolve(promisingAnchors(analysis, found), capitalsCount(analysis));
    return { found, resolved, candidates: new ArticleCandidates(analysis, resolved, wikipedia) };
  };
}

class ArticleCandidates implements CandidateSet<ArticleCandidate> {
  readonly list: ArticleCandidate[];
  readonly repeats = liesWithin;
  readonly #analysis: Analysis;
  readonly #anchors: AnchorTable;
  readonly #articles: Articles;
  readonly #byArticle: Map<number, ArticleCandidate>;
  readonly #meter: FeatureMeter;

  constructor(analysis: Analysis, resolved: ResolvedAnchor[], wikipedia: Wikipedia) {
    this.#analysis = analysis;
    this.#anchors = wikipedia.anchors;
    this.#articles = wikipedia.articles;
    const words = new WordCounts(analysis);
    this.#byArticle = conflate(credibleAnchors(resolved, wikipedia.titles, words));
    this.list = [...this.#byArticle.values()];
    this.#meter = new FeatureMeter(analysis, this.list, words, wikipedia);
  }

  measure(candidate: ArticleCandidate, row: Float32Array, at: number): void {
    this.#meter.measure(candidate, row, at);
  }

  tallyKey({ article }: ArticleCandidate): number {
    return hashText(this.#articles.title(article), 0);
  }

  /** The article with that title, else the one that the phrase plainly means in this text. */
  meantBy(topic: string): ArticleCandidate[] {
    const articles = this.#articles;
    const titled = this.#byArticle.get(articles.find(topic.charAt(0).toUpperCase() + topic.slice(1)));
    if (titled) return [titled];
    const { analyzer } = this.#analysis;
    const key = analyzer.phraseKey(topic);
    const anchor = this.#anchors.find(key);
    if (anchor < 0 || !articles.confirms(anchor, key))
      return /^\p{Ll}/u.test(topic) ? this.#namedWithin(topic) : [];
    const commonest = articles.firstSense(anchor);
    // Taking a doubtful sense for the labeller's would teach the ranker that wrong senses do no harm.
    return this.list.filter(({ article, anchors }) => {
      if (article === articles.articleOf(commonest) && articles.commonness(commonest) >= PLAIN_COMMONNESS)
        return true;
      const sense = anchors.find((use) => use.anchor === anchor)?.senses[0];
      return sense && (sense.relatedness >= this.#meter.meanRelatedness || topic.includes(' '));
    });
  }

  /** A free phrase such as `wheat harvest` has no article, so it stands for the clearest one that it names. */
  #namedWithin(phrase: string): ArticleCandidate[] {
    const [clearest] = findAnchors(this.#analysis.analyzer.analyze(phrase), this.#anchors, this.#articles)
      .filter(({ nested, keyphraseness }) => nested === 0 && keyphraseness >= CLEAR_KEYPHRASENESS)
      .sort((first, second) => second.keyphraseness - first.keyphraseness);
    return this.list.filter(({ anchors }) => anchors.some(({ anchor }) => anchor === clearest?.anchor));
  }

  describe({ article }: ArticleCandidate): { label: string; uri: string } {
    return { label: this.#articles.title(article), uri: this.#articles.uri(article) };
  }

  explain({ anchors: [{ mentions, senses, keyphraseness }] }: ArticleCandidate): Explanation {
    const { text, start, end } = this.#analysis;
    const phrase = text.slice(start[mentions[0]], end[mentions[1] - 1]).replace(/\s+/g, ' ');
    const percent = (share: number): string => `${Math.round(100 * share)}%`;
    return [
      {
        heading: `What “${phrase}” means here`,
        note: `About ${percent(keyphraseness)} of the articles that use this phrase link it. A sense wins by being a common target of those links, and by being related to the rest of the text.`,
        bars: 'share',
        rows: senses.slice(0, SENSES_SHOWN).map((sense, rank) => ({
          label: this.#articles.title(sense.article),
          detail: `commonness ${percent(sense.commonness)}, relatedness ${sense.relatedness.toFixed(2)}`,
          value: sense.confidence,
          chosen: rank === 0,
        })),
      },
    ];
  }
}
