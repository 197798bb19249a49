import { type Analysis, Gap } from '../../text/analysis.ts';
import { phraseAsWritten } from '../../text/display.ts';
import { Shape } from '../../text/words.ts';
import type { AnchorTable } from '../../wikipedia/anchors.ts';
import { type CandidateSet, type CandidateSource, columnsOf, shareWithin } from '../ranking/candidates.ts';
import { bestIndices } from '../selection.ts';
import { mergeAliases } from './aliases.ts';
import { extendedShare, extractPhrases, type Phrase, type Phrases } from './extraction.ts';
import { PHRASE_FEATURES, PhraseMeasurer } from './measures.ts';

const ASPECTS = ['topic', 'firstWord', 'lastWord', 'wordBefore', 'wordAfter'] as const;
const ASPECT = columnsOf(ASPECTS);

/** Only so many of a long text's phrases get the costly features. */
const MOST_CANDIDATES = 250;
/** Two phrases are one entry when this share of the one's occurrences lie inside the other's. */
const MOSTLY = 0.8;
const PLAIN = 3;

export const phraseSource: CandidateSource = {
  name: 'phrases',
  features: PHRASE_FEATURES,
  aspects: ASPECTS,
  async load(resources) {
    const anchors = await resources.anchors();
    return (analysis) => new PhraseCandidates(analysis, anchors);
  },
};

class PhraseCandidates implements CandidateSet<Phrase> {
  readonly list: Phrase[];
  readonly #analysis: Analysis;
  readonly #phrases: Phrases;
  readonly #measurer: PhraseMeasurer;

  constructor(analysis: Analysis, anchors: AnchorTable) {
    this.#analysis = analysis;
    this.#phrases = extractPhrases(analysis, anchors);
    this.#measurer = new PhraseMeasurer(analysis, anchors);
    mergeAliases(analysis, this.#phrases.all);
    const standing = this.#phrases.all.filter((phrase) => !phrase.mergedInto && !isFragment(phrase));
    this.list =
      standing.length <= MOST_CANDIDATES
        ? standing
        : bestIndices(
            standing.map((phrase) => this.#promise(phrase)),
            MOST_CANDIDATES,
          ).map((index) => standing[index]);
  }

  measure(phrase: Phrase, row: Float32Array, at: number): void {
    this.#measurer.measure(phrase, row, at);
  }

  tallyKey({ high, first, end }: Phrase, aspect: number): number {
    const { gap } = this.#analysis;
    // A word on its own is tallied apart from the same word at the edge of a phrase.
    const alone = Number(end - first === 1);
    switch (aspect) {
      case ASPECT.topic:
        return high;
      case ASPECT.firstWord:
        return this.#wordKey(first) + alone;
      case ASPECT.lastWord:
        return this.#wordKey(end - 1) + alone;
      case ASPECT.wordBefore:
        return (gap[first] === Gap.Space ? this.#wordKey(first - 1) : 2 * gap[first]) + alone;
      default:
        return (gap[end] === Gap.Space ? this.#wordKey(end) : 2 * (gap[end] ?? Gap.Sentence)) + alone;
    }
  }

  meantBy(topic: string): Phrase[] {
    const { high, low } = this.#analysis.analyzer.phraseKey(topic);
    const phrase = this.#phrases.all[this.#phrases.keys.find(high, low)];
    return phrase ? [phrase.mergedInto ?? phrase] : [];
  }

  repeats(phrase: Phrase, listed: Phrase): boolean {
    if (shareWithin(phrase, listed) >= MOSTLY || shareWithin(listed, phrase) >= MOSTLY) return true;
    if (listed.end - listed.first === 1 || phrase.mentions.length > 2) return false;
    // A single, longer occurrence of a listed phrase: `singer Ben Lee`, `tidal power plants hum`.
    const [first, end] = phrase.mentions;
    return listed.mentions.some((start, at) => {
      const listedEnd = listed.mentions[at + 1];
      return at % 2 === 0 && start < end && first < listedEnd && (listedEnd !== end || listed.named > 0);
    });
  }

  /** An occurrence in plain running text, where there is one: titles and sentence starts have idle capitals. In German, a singular. */
  describe({ mentions, first, end }: Phrase): { label: string } {
    const { analyzer, form, gap, titleLength } = this.#analysis;
    const { base } = analyzer.forms[form[first]];
    const declines = analyzer.language.asKeyword !== undefined;
    let best = { first, end, plainness: Number.NEGATIVE_INFINITY };
    for (let at = 0; at < mentions.length && (declines || best.plainness < PLAIN); at += 2) {
      const start = mentions[at];
      const opening = analyzer.forms[form[start]];
      if (opening.base !== base || mentions[at + 1] - start !== end - first) continue;
      let plainness = Number(start >= titleLength) + Number(gap[start] < Gap.Sentence);
      if (opening.shape === Shape.Capitals) plainness -= 2;
      if (opening.shape === Shape.Lower) plainness = PLAIN;
      if (opening.text.includes('ß')) plainness += 8;
      const head = analyzer.forms[form[mentions[at + 1] - 1]];
      if (declines && head.key === head.base.key) plainness += 4;
      if (plainness > best.plainness) best = { first: start, end: mentions[at + 1], plainness };
    }
    return { label: phraseAsWritten(this.#analysis, best.first, best.end) };
  }

  #wordKey(token: number): number {
    return this.#analysis.analyzer.forms[this.#analysis.form[token]].base.phraseKey.high;
  }

  /** A cheap guess at the score. */
  #promise({ mentions, whole, rightFree, aliases, first, end }: Phrase): number {
    const { analyzer, form } = this.#analysis;
    const uses = 0.5 * whole + 0.3 * rightFree + 0.1 * mentions.length + aliases;
    const rarity = analyzer.forms[form[first]].base.rarity + analyzer.forms[form[end - 1]].base.rarity;
    const lengthFactor = end - first === 1 ? 0.5 : end - first > 3 ? 0.6 : 1;
    return (uses * lengthFactor * (0.4 + rarity)) / Math.sqrt(mentions[0] + 30);
  }
}

/** `power plant` in a text that only ever has `tidal power plant`. */
function isFragment(phrase: Phrase): boolean {
  return phrase.whole === 0 && extendedShare(phrase) === 1;
}
