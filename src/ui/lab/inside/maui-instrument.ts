import { html, type TemplateResult } from 'lit';
import type { FeatureName } from '../../../indexers/ranking/features.ts';
import type { TracedArticle, TracedPhrase, WikipediaTrace } from '../../../indexers/wikipedia/trace.ts';
import type { Span } from '../../../text/analysis.ts';
import { formatCount } from '../../shared/format.ts';
import { type Column, step } from './parts.ts';
import type { Bench } from './settings.ts';

const FATES: Record<TracedPhrase['fate'], string> = {
  unpromising: 'Dropped: an unlikely topic',
  doubtful: 'Dropped: no sense fits the text',
  kept: '',
};

/** The phrase that is open at first has enough senses to show a choice being made. */
const TELLING_SENSES = 4;

/** The nearest to those that the thesis lists. */
const SHOWN_FEATURES: [FeatureName, string][] = [
  ['termFrequency', 'TF'],
  ['firstOccurrence', 'First use'],
  ['spread', 'Spread'],
  ['totalKeyphraseness', 'Total keyphr.'],
  ['inverseWikipediaFrequency', 'Inv. Wikipedia freq.'],
  ['relatedness', 'Relatedness'],
];

export const MAUI_ANSWERS = {
  'What is keyphraseness?':
    'Of the Wikipedia articles that use a phrase, the share that make it a link. Writers link what matters, so it tells a topic from an ordinary word.',
  'How is a meaning chosen?':
    'Commonness is how often the phrase links to an article. Relatedness is how many incoming links that article shares with the clearest other phrases of the text. A rarer meaning wins when the rest of the text points to it.',
  'What is learned, and from what?':
    'Only the last step: boosted trees that turn an article’s features into the chance that a person would choose it. They learn what a topic looks like, not which topics exist, so few documents are enough. This is the bundled ranker, which Keyleaf’s Wikipedia indexer uses untrained.',
};

export function mauiInstrument(
  { phrases, articles, ranked }: WikipediaTrace,
  { picked, pick }: Bench,
  textCard: (heading: string, note: string, spans: Span[]) => TemplateResult,
): TemplateResult {
  const likeliest = [...phrases].sort((first, second) => second.keyphraseness - first.keyphraseness);
  const ambiguous = likeliest.find(({ senses, fate }) => fate === 'kept' && senses.length >= TELLING_SENSES);
  const phrase = likeliest[picked.phrase ?? -1] ?? ambiguous ?? likeliest.at(0);
  const topic = ranked.at(picked.article ?? 0);
  const everySpan = phrases.flatMap(({ spans }) => spans).sort((a, b) => a[0] - b[0] || b[1] - a[1]);
  const isPicked = phrase && picked.phrase !== undefined;
  const place = ({ title }: TracedArticle): number =>
    ranked.findIndex((each) => each.title === title) + 1 || ranked.length + 1;
  const feature = ([name, title]: [FeatureName, string]): Column<TracedArticle> => ({
    title,
    value: ({ features }) => features[name],
  });
  return html`<div class="columns pairs">
    ${textCard(
      '1. Find candidates',
      `Wikipedia uses ${formatCount(phrases.length, 'phrase')} of this text as a link. ${isPicked ? `“${phrase.phrase}” is marked.` : 'They are marked.'}`,
      isPicked ? phrase.spans : everySpan,
    )}
    ${step(
      '2. Look up keyphraseness',
      'Choose a phrase to see what it could mean.',
      [
        { title: 'Phrase', value: (row) => row.phrase },
        { title: 'Leads to', value: ({ fate, senses }) => FATES[fate] || senses[0].title },
        { title: 'Senses', value: ({ senses }) => senses.length || '' },
        { title: 'Keyphraseness', value: (row) => row.keyphraseness, bar: 'relative' },
      ],
      likeliest,
      {
        isFaint: ({ fate }) => fate !== 'kept',
        choice: { chosen: phrase, choose: (row) => pick({ ...picked, phrase: likeliest.indexOf(row) }) },
      },
    )}
    ${step(
      '3. Choose a sense',
      phrase?.senses.length
        ? `What “${phrase.phrase}” could mean. Commonness, the fit of its capitals and relatedness to the text give the confidence, and the first row wins.`
        : 'Senses are weighed only for a phrase that could be a topic.',
      [
        { title: 'Article', value: ({ title }) => title },
        { title: 'Commonness', value: (row) => row.commonness },
        { title: 'Capitals', value: (row) => row.caseFit },
        { title: 'Relatedness', value: (row) => row.relatedness },
        { title: 'Confidence', value: (row) => row.confidence, bar: 'share' },
      ],
      phrase?.senses ?? [],
      { isFaint: (row) => row !== phrase?.senses[0] },
    )}
    ${step(
      '4. Measure features',
      `Phrases that lead to one article are merged, which leaves ${formatCount(articles.length, 'article')}. These are some of the features that the ranker reads.`,
      [{ title: 'Article', value: ({ title }) => title }, ...SHOWN_FEATURES.map(feature)],
      [...articles].sort((first, second) => place(first) - place(second)),
      { isFaint: (row) => place(row) > ranked.length },
    )}
    ${step(
      '5. Rank',
      'The ranker scores the articles, and the best ten that do not repeat each other are the topics. Choose one to see why.',
      [
        { title: 'Topic', value: ({ title }) => title },
        { title: 'Score', value: ({ score }) => score, bar: 'share' },
      ],
      ranked,
      { choice: { chosen: topic, choose: (row) => pick({ ...picked, article: ranked.indexOf(row) }) } },
    )}
    ${
      topic &&
      step(
        `Why “${topic.title}”?`,
        topic.reasons.note ?? '',
        [
          { title: 'Feature', value: ({ label }) => label },
          { title: 'Value', value: ({ detail }) => Number(detail) },
          { title: 'Push', value: ({ value = 0 }) => value, bar: 'relative' },
        ],
        topic.reasons.rows,
      )
    }
  </div>`;
}
