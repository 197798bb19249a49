import { type Analysis, Gap, WordClass } from '../../text/analysis.ts';
import { Setting, shareAt } from '../../text/lexicon.ts';
import { PhraseKey } from '../../text/phrase-key.ts';
import { verbEvidence } from '../../text/word-traits.ts';
import { Shape } from '../../text/words.ts';
import type { AnchorTable } from '../../wikipedia/anchors.ts';
import { columnsOf } from '../ranking/candidates.ts';
import type { FeatureName } from '../ranking/features.ts';
import { firstLineLength } from '../ranking/rows.ts';
import { extendedShare, type Phrase, startsName } from './extraction.ts';
import { WordProfile } from './word-profile.ts';

export const PHRASE_FEATURES = [
  'phraseLength',
  'hyphens',
  'hasConnector',
  'hasVerb',
  'hasApposition',
  'nameWordShare',
  'firstClass',
  'lastClass',
  'nounShare',
  'nameShare',
  'lastWordAsNoun',
  'firstWordAsName',
  'lastWordAsModifier',
  'firstWordAsModifier',
  'firstWordAsVerb',
  'lastWordAsVerb',
  'wordAfterAsVerb',
  'isPlural',
  'capitalStyle',
  'aliasCount',
  'freeCount',
  'wholeShare',
  'afterNumberShare',
  'leftFreeShare',
  'rightFreeShare',
  'extendedShare',
  'classBefore',
  'classAfter',
  'weightBefore',
  'weightAfter',
  'meanWordRarity',
  'firstWordRarity',
  'lastWordRarity',
  'weightedCount',
  'meanWordWeight',
  'leastWordWeight',
  'greatestWordWeight',
  'firstWordWeight',
  'lastWordWeight',
  'wordCompany',
  'cohesion',
  'titleWordShare',
  'wordEarliness',
  'partsReached',
  'keyphraseness',
  'firstWordKeyphraseness',
  'lastWordKeyphraseness',
  'endingKeyphraseness',
  'totalKeyphraseness',
] as const satisfies FeatureName[];
const COLUMN = columnsOf(PHRASE_FEATURES);

/** Values of `classBefore` and `classAfter` beyond the word classes. */
const PUNCTUATION = 7;
const TEXT_PARTS = 16;

/** Works out the features of one text's phrases. */
export class PhraseMeasurer {
  readonly #analysis: Analysis;
  readonly #anchors: AnchorTable;
  readonly #profile: WordProfile;
  readonly #titleLength: number;
  readonly #key = new PhraseKey();

  constructor(analysis: Analysis, anchors: AnchorTable) {
    this.#analysis = analysis;
    this.#anchors = anchors;
    this.#profile = new WordProfile(analysis);
    this.#titleLength = analysis.titleLength || firstLineLength(analysis);
  }

  measure(phrase: Phrase, row: Float32Array, at: number): void {
    this.#measureUses(phrase, row, at);
    this.#measureWords(phrase, row, at);
    this.#measureEdges(phrase, row, at);
    this.#measureLinks(phrase, row, at);
  }

  #measureUses(phrase: Phrase, row: Float32Array, at: number): void {
    const { mentions, aliases } = phrase;
    const uses = mentions.length / 2 - aliases;
    const { wordClass, gap } = this.#analysis;
    let parts = 0;
    let counted = 0;
    for (let index = 0, reached = -1; index < mentions.length; index += 2) {
      const part = Math.floor((TEXT_PARTS * mentions[index]) / this.#analysis.length);
      if (part > reached) parts++;
      reached = part;
      if (gap[mentions[index]] === Gap.Space && wordClass[mentions[index] - 1] === WordClass.Number)
        counted++;
    }
    row[at + COLUMN.afterNumberShare] = (2 * counted) / mentions.length;
    row[at + COLUMN.partsReached] = parts;
    row[at + COLUMN.aliasCount] = aliases;
    row[at + COLUMN.freeCount] = phrase.whole + aliases;
    row[at + COLUMN.wholeShare] = phrase.whole / uses;
    row[at + COLUMN.leftFreeShare] = phrase.leftFree / uses;
    row[at + COLUMN.rightFreeShare] = phrase.rightFree / uses;
    row[at + COLUMN.extendedShare] = extendedShare(phrase);
    row[at + COLUMN.nounShare] = phrase.nominal / uses;
    row[at + COLUMN.nameShare] = phrase.named / uses;
  }

  #measureWords({ first, end, mentions, aliases }: Phrase, row: Float32Array, at: number): void {
    const { analyzer, form, wordClass } = this.#analysis;
    const profile = this.#profile;
    let words = 0;
    let rarity = 0;
    let weight = 0;
    let leastWeight = 1;
    let greatestWeight = 0;
    let leastCount = Number.POSITIVE_INFINITY;
    for (let token = first; token < end; token++) {
      const { base, shape } = analyzer.forms[form[token]];
      if (base.stop) {
        row[at + COLUMN.hasConnector] = 1;
        continue;
      }
      words++;
      rarity += base.rarity;
      weight += profile.weight(token);
      leastWeight = Math.min(leastWeight, profile.weight(token));
      greatestWeight = Math.max(greatestWeight, profile.weight(token));
      leastCount = Math.min(leastCount, profile.count(token));
      row[at + COLUMN.wordCompany] += profile.company(token) / (end - first);
      row[at + COLUMN.wordEarliness] += 1 / Math.sqrt(profile.firstUse(token) + 4) / (end - first);
      if (profile.firstUse(token) < this.#titleLength) row[at + COLUMN.titleWordShare] += 1 / (end - first);
      if (base.phraseKey.parts > 1) row[at + COLUMN.hyphens]++;
      if (token > first && wordClass[token] === WordClass.Verb) row[at + COLUMN.hasVerb] = 1;
      if (token > first && startsName(this.#analysis, token)) row[at + COLUMN.hasApposition] = 1;
      if (wordClass[token] === WordClass.Name) row[at + COLUMN.nameWordShare] += 1 / (end - first);
      if (shape === Shape.Capitals || shape === Shape.Mixed) row[at + COLUMN.capitalStyle] = 1;
    }
    row[at + COLUMN.phraseLength] = end - first;
    row[at + COLUMN.meanWordRarity] = rarity / words;
    row[at + COLUMN.weightedCount] = (rarity * mentions.length) / 2 / Math.sqrt(this.#analysis.length);
    row[at + COLUMN.meanWordWeight] = weight / words;
    row[at + COLUMN.leastWordWeight] = leastWeight;
    row[at + COLUMN.greatestWordWeight] = greatestWeight;
    row[at + COLUMN.cohesion] = (mentions.length / 2 - aliases) / leastCount;
  }

  #measureEdges({ first, end }: Phrase, row: Float32Array, at: number): void {
    const { analyzer, form, wordClass, gap } = this.#analysis;
    const profile = this.#profile;
    const opening = analyzer.forms[form[first]];
    const head = analyzer.forms[form[end - 1]];
    const classBefore = gap[first] === Gap.Space ? wordClass[first - 1] : PUNCTUATION;
    const classAfter = gap[end] === Gap.Space ? wordClass[end] : PUNCTUATION;
    row[at + COLUMN.firstClass] = wordClass[first];
    row[at + COLUMN.lastClass] = wordClass[end - 1];
    row[at + COLUMN.classBefore] = classBefore;
    row[at + COLUMN.classAfter] = classAfter;
    row[at + COLUMN.weightBefore] = classBefore < WordClass.Function ? profile.weight(first - 1) : -1;
    row[at + COLUMN.weightAfter] = classAfter < WordClass.Function ? profile.weight(end) : -1;
    row[at + COLUMN.lastWordAsNoun] =
      shareAt(head.classShares, WordClass.Noun) + shareAt(head.classShares, WordClass.Name);
    row[at + COLUMN.firstWordAsName] = opening.listed ? opening.capitalShare : -1;
    row[at + COLUMN.firstWordAsModifier] = shareAt(opening.settingShares, Setting.BeforeContentWord);
    row[at + COLUMN.lastWordAsModifier] = shareAt(head.settingShares, Setting.BeforeContentWord);
    row[at + COLUMN.firstWordAsVerb] = verbEvidence(opening);
    row[at + COLUMN.lastWordAsVerb] = verbEvidence(head);
    row[at + COLUMN.wordAfterAsVerb] =
      classAfter < WordClass.Function ? verbEvidence(analyzer.forms[form[end]]) : -1;
    row[at + COLUMN.isPlural] = Number(head.base.key.length !== head.key.length);
    row[at + COLUMN.firstWordRarity] = opening.base.rarity;
    row[at + COLUMN.lastWordRarity] = head.base.rarity;
    row[at + COLUMN.firstWordWeight] = profile.weight(first);
    row[at + COLUMN.lastWordWeight] = profile.weight(end - 1);
  }

  #measureLinks(phrase: Phrase, row: Float32Array, at: number): void {
    const { first, end } = phrase;
    const keyphraseness = this.#anchors.keyphraseness(this.#anchors.find(phrase));
    const isWord = end - first === 1;
    row[at + COLUMN.keyphraseness] = keyphraseness;
    row[at + COLUMN.totalKeyphraseness] = (keyphraseness * phrase.mentions.length) / 2;
    row[at + COLUMN.firstWordKeyphraseness] = isWord ? keyphraseness : this.#wordKeyphraseness(first);
    row[at + COLUMN.lastWordKeyphraseness] = isWord ? keyphraseness : this.#wordKeyphraseness(end - 1);
    row[at + COLUMN.endingKeyphraseness] = end - first > 2 ? this.#pairKeyphraseness(end - 2) : keyphraseness;
  }

  #wordKeyphraseness(token: number): number {
    const { analyzer, form } = this.#analysis;
    return this.#anchors.keyphraseness(this.#anchors.find(analyzer.forms[form[token]].base.phraseKey));
  }

  #pairKeyphraseness(first: number): number {
    const { analyzer, form } = this.#analysis;
    this.#key.clear();
    this.#key.append(analyzer.forms[form[first]].base.phraseKey);
    this.#key.append(analyzer.forms[form[first + 1]].base.phraseKey);
    return this.#anchors.keyphraseness(this.#anchors.find(this.#key));
  }
}
