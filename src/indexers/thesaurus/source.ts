import { KeyleafError } from '../../errors.ts';
import { fold } from '../../text/folding.ts';
import { hashText } from '../../text/hashing.ts';
import { LANGUAGES, type LanguageCode } from '../../text/languages.ts';
import { LabelIndex } from '../../vocabulary/label-index.ts';
import { type MatchKind, matchLabels } from '../../vocabulary/matching.ts';
import { preferredLabel, servesLanguage, topicLookup, type Vocabulary } from '../../vocabulary/vocabulary.ts';
import type { Explanation } from '../contract.ts';
import type { CandidateSet, CandidateSource } from '../ranking/candidates.ts';
import { type ConceptCandidate, conceptCandidates, countLinks, RELATIONS } from './concepts.ts';
import { FEATURES, measurer } from './measures.ts';

const LINKS_SHOWN = 6;
const MATCH_WORDS: Record<MatchKind, string> = {
  exact: '',
  nested: ', inside a longer label',
  variant: ', in another form',
  compound: ', inside a compound',
  scattered: ', its words apart',
};

export const thesaurusSource: CandidateSource = {
  name: 'thesaurus',
  features: FEATURES,
  aspects: ['topic', 'firstWord', 'lastWord'],
  keepsVocabulary: true,
  async load(resources, vocabulary) {
    const { lang } = resources;
    assertUsable(vocabulary, lang);
    const { concepts } = vocabulary;
    const analyzer = await resources.analyzer();
    const index = new LabelIndex(vocabulary, analyzer);
    const links = countLinks(vocabulary);
    const labelOf = ({ concept }: ConceptCandidate): string => preferredLabel(concepts[concept], lang);
    let lookUp: ((topic: string) => number[]) | undefined;

    /** The concepts of that name, else those whose label it is but for inflection. */
    function conceptsMeantBy(topic: string): number[] {
      lookUp ??= topicLookup({ concepts });
      const named = lookUp(topic);
      if (named.length > 0) return named;
      const { byLemmas } = index;
      return byLemmas.lists[byLemmas.find(analyzer.phraseKey(topic))]?.map(({ concept }) => concept) ?? [];
    }

    return (analysis): CandidateSet<ConceptCandidate> => {
      const candidates = conceptCandidates(matchLabels(analysis, index), vocabulary);
      const list = [...candidates.values()];
      return {
        list,
        measure: measurer(analysis, list, index, links),
        tallyKey(candidate, aspect) {
          if (aspect === 0) return hashText(fold(labelOf(candidate)), 0);
          const { words } = candidate.main.wording;
          return index.stemOf(words[aspect === 1 ? 0 : words.length - 1]).low;
        },
        meantBy: (topic) => conceptsMeantBy(topic).flatMap((concept) => candidates.get(concept) ?? []),
        describe: (candidate) => ({ label: labelOf(candidate), uri: concepts[candidate.concept].uri }),
        repeats: (candidate, listed) => labelOf(candidate) === labelOf(listed),
        explain: (candidate) => explain(candidate, labelOf),
      };
    };
  },
};

function assertUsable(vocabulary: Vocabulary | undefined, lang: LanguageCode): asserts vocabulary {
  if (!vocabulary) {
    throw new KeyleafError(
      'thesaurus picks its topics from a vocabulary. Give it one: SKOS, a table or a list of terms.',
    );
  }
  const { concepts } = vocabulary;
  if (concepts.some(({ labels }) => labels.some((label) => servesLanguage(label, lang)))) return;
  const others = [...new Set(concepts.flatMap(({ labels }) => labels.map((label) => label.lang)))];
  const hint = others.length > 0 ? `, only in: ${others.sort().join(', ')}` : '';
  throw new KeyleafError(`The vocabulary has no labels in ${LANGUAGES[lang].name}${hint}.`);
}

function explain(
  { matches, linked }: ConceptCandidate,
  labelOf: (candidate: ConceptCandidate) => string,
): Explanation {
  const labels = matches.map(({ wording, kind, mentions }) => ({
    label: wording.kind === 'hidden' ? 'A hidden label' : wording.label,
    detail: `${wording.kind}${MATCH_WORDS[kind]}`,
    value: mentions.length / 2,
  }));
  const neighbours = RELATIONS.flatMap((relation) =>
    linked[relation].map((other) => ({
      label: labelOf(other),
      detail: relation,
      value: other.mentions.length / 2,
    })),
  ).sort((first, second) => second.value - first.value);
  return [
    { heading: 'Its labels in the text', rows: labels },
    { heading: 'Linked concepts in the text', rows: neighbours.slice(0, LINKS_SHOWN) },
  ].filter(({ rows }) => rows.length > 0);
}
