import type { Analysis } from '../../text/analysis.ts';
import { hashText } from '../../text/hashing.ts';
import type { AnchorTable } from '../../wikipedia/anchors.ts';
import type { Articles } from '../../wikipedia/articles.ts';
import { Disambiguator, type ResolvedAnchor } from '../../wikipedia/disambiguation.ts';
import { findAnchors } from '../../wikipedia/mentions.ts';
import type { Explanation } from '../contract.ts';
import { type CandidateSet, type CandidateSource, columnsOf, liesWithin } from '../ranking/candidates.ts';
import type { FeatureName } from '../ranking/features.ts';
import { type ArticleCandidate, capitalsCount, conflate, promisingAnchors } from './conflation.ts';

const FEATURES = [
  'titleLength',
  'phraseLength',
  'keyphraseness',
  'totalKeyphraseness',
  'totalKeyphrasenessShare',
  'inverseWikipediaFrequency',
  'generality',
  'relatedness',
  'relatednessLead',
  'closestRelatedness',
  'leadRelatedness',
  'commonness',
  'senseConfidence',
  'caseFit',
  'thingShare',
  'matchesTitle',
  'namesUsed',
  'nestedShare',
  'freeCount',
  'nounShare',
  'capitalShare',
  'meanWordRarity',
] as const satisfies FeatureName[];
const COLUMN = columnsOf(FEATURES);

/** Rarer articles count as this rare, so that a ranker trained on a sample also serves a whole dump. */
const LEAST_LINK_SHARE = 1 / 50_000;
const PLAIN_COMMONNESS = 0.6;
const SENSES_SHOWN = 6;

export const wikipediaSource: CandidateSource = {
  name: 'wikipedia',
  features: FEATURES,
  aspects: ['topic'],
  async load(resources) {
    const [anchors, articles] = await Promise.all([resources.anchors(), resources.articles()]);
    const disambiguator = new Disambiguator(articles);
    return (analysis) => {
      const uses = promisingAnchors(analysis, findAnchors(analysis, anchors, articles));
      return new ArticleCandidates(
        analysis,
        disambiguator.resolve(uses, capitalsCount(analysis)),
        anchors,
        articles,
      );
    };
  },
};

class ArticleCandidates implements CandidateSet<ArticleCandidate> {
  readonly list: ArticleCandidate[];
  readonly repeats = liesWithin;
  readonly #analysis: Analysis;
  readonly #anchors: AnchorTable;
  readonly #articles: Articles;
  readonly #byArticle: Map<number, ArticleCandidate>;
  #greatestKeyphraseness = 0;
  #meanRelatedness = 0;

  constructor(analysis: Analysis, resolved: ResolvedAnchor[], anchors: AnchorTable, articles: Articles) {
    this.#analysis = analysis;
    this.#anchors = anchors;
    this.#articles = articles;
    this.#byArticle = conflate(resolved);
    this.list = [...this.#byArticle.values()];
    for (const {
      totalKeyphraseness,
      anchors: [anchor],
    } of this.list) {
      this.#greatestKeyphraseness = Math.max(this.#greatestKeyphraseness, totalKeyphraseness);
      this.#meanRelatedness += anchor.senses[0].relatedness / this.list.length;
    }
  }

  measure({ article, anchors, totalKeyphraseness }: ArticleCandidate, row: Float32Array, at: number): void {
    const articles = this.#articles;
    const { analyzer, form } = this.#analysis;
    const [main] = anchors;
    const [sense] = main.senses;
    const [first, end] = main.mentions;
    const uses = main.mentions.length / 2;
    const name = articles.title(article).split(' (')[0];
    let rarity = 0;
    for (let token = first; token < end; token++) rarity += analyzer.forms[form[token]].base.rarity;
    const startsAlike = name.toLowerCase().startsWith(analyzer.forms[form[first]].base.key);
    const titleLength = name.split(' ').length;
    row[at + COLUMN.titleLength] = titleLength;
    row[at + COLUMN.phraseLength] = end - first;
    row[at + COLUMN.keyphraseness] = anchors.reduce((sum, anchor) => sum + anchor.keyphraseness, 0);
    row[at + COLUMN.totalKeyphraseness] = totalKeyphraseness;
    row[at + COLUMN.totalKeyphrasenessShare] = totalKeyphraseness / this.#greatestKeyphraseness;
    row[at + COLUMN.inverseWikipediaFrequency] = -Math.log(
      Math.max(LEAST_LINK_SHARE, articles.inLinkCount(article) / (articles.info.linkedDocuments || 1)),
    );
    row[at + COLUMN.generality] = articles.generality(article);
    row[at + COLUMN.relatedness] = sense.relatedness;
    row[at + COLUMN.relatednessLead] = sense.relatedness - this.#meanRelatedness;
    row[at + COLUMN.closestRelatedness] = sense.closestRelatedness;
    row[at + COLUMN.leadRelatedness] = sense.leadRelatedness;
    row[at + COLUMN.commonness] = sense.commonness;
    row[at + COLUMN.senseConfidence] = sense.confidence;
    row[at + COLUMN.caseFit] = sense.caseFit;
    row[at + COLUMN.thingShare] = articles.lowerCaseShare(article);
    row[at + COLUMN.matchesTitle] = (Number(startsAlike) + Number(titleLength === end - first)) / 2;
    row[at + COLUMN.namesUsed] = anchors.length;
    row[at + COLUMN.nestedShare] = main.nested / uses;
    row[at + COLUMN.freeCount] = uses - main.nested;
    row[at + COLUMN.nounShare] = main.nominal / uses;
    row[at + COLUMN.capitalShare] = main.capitalised / uses;
    row[at + COLUMN.meanWordRarity] = rarity / (end - first);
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
    if (anchor < 0 || !articles.confirms(anchor, key)) return [];
    const commonest = articles.firstSense(anchor);
    // Taking a doubtful sense for the labeller's would teach the ranker that wrong senses do no harm.
    return this.list.filter(({ article, anchors }) => {
      if (article === articles.articleOf(commonest) && articles.commonness(commonest) >= PLAIN_COMMONNESS)
        return true;
      const sense = anchors.find((use) => use.anchor === anchor)?.senses[0];
      return sense && (sense.relatedness >= this.#meanRelatedness || topic.includes(' '));
    });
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
