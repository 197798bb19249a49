import {
  ENDING_MARK,
  endingMark,
  type LexiconTables,
  LONGEST_ENDING,
  OPEN_CLASSES,
  SETTINGS,
  SHARE_LEVELS,
} from '../../text/lexicon.ts';
import { encodeStrings } from '../../text/string-table.ts';

export interface WordEntry {
  /** How often the teacher gave each open class. */
  classVotes: number[];
  settingShares: number[];
  capitalShare: number;
  grammar: number;
  baseRule: string;
  verbRule: string;
}

const NO_CHANGE = '0';
const MOST_RULES = 0xffff;
/** An ending is listed when this many rare words have it. */
const WORDS_PER_ENDING = 12;

/** Unlisted words resemble the rarest listed ones, so those speak for their endings. */
export function endingEntries(rareWords: [string, WordEntry][], byCapital: boolean): [string, WordEntry][] {
  const groups = new Map<string, WordEntry[]>([[ENDING_MARK, []]]);
  for (const [key, entry] of rareWords) {
    for (let length = 0; length <= Math.min(LONGEST_ENDING, key.length - 2); length++) {
      const ending = endingMark(byCapital && entry.capitalShare > 0.5) + key.slice(key.length - length);
      const group = groups.get(ending) ?? [];
      groups.set(ending, group);
      group.push(entry);
    }
  }
  return [...groups]
    .filter(([ending, group]) => group.length >= WORDS_PER_ENDING || ending === ENDING_MARK)
    .map(([ending, group]) => {
      const mean = (value: (entry: WordEntry) => number): number =>
        sum(group.map(value)) / (group.length || 1);
      const fitting = (rule: string | undefined): string =>
        rule && Number(rule[0]) < ending.length ? rule : NO_CHANGE;
      return [
        ending,
        {
          classVotes: Array.from({ length: OPEN_CLASSES }, (_, openClass) =>
            mean((entry) => classShare(entry, openClass)),
          ),
          settingShares: Array.from({ length: SETTINGS }, (_, setting) =>
            mean((entry) => entry.settingShares[setting]),
          ),
          capitalShare: mean((entry) => entry.capitalShare),
          grammar: commonest(group.map((entry) => entry.grammar)) ?? 0,
          baseRule: fitting(commonest(group.map((entry) => entry.baseRule))),
          verbRule: fitting(commonest(group.map((entry) => entry.verbRule))),
        },
      ];
    });
}

/** The document counts start at 0: they are counts of lemmas, which only the finished lexicon can find. */
export function lexiconTables(entries: Map<string, WordEntry>): LexiconTables {
  const keys = [...entries.keys()].sort();
  const rows = keys.map((key) => entries.get(key) as WordEntry);
  const ruleIds = new Map([[NO_CHANGE, 0]]);
  const ruleId = (rule: string): number => {
    if (!ruleIds.has(rule) && ruleIds.size < MOST_RULES) ruleIds.set(rule, ruleIds.size);
    return ruleIds.get(rule) ?? 0;
  };
  const baseRules = Uint16Array.from(rows, (entry) => ruleId(entry.baseRule));
  const verbRules = Uint16Array.from(rows, (entry) => ruleId(entry.verbRule));
  const words = encodeStrings(keys);
  const rules = encodeStrings([...ruleIds.keys()]);
  return {
    wordText: words.text,
    wordLengths: words.lengths,
    documentCounts: new Uint32Array(keys.length),
    classShares: Uint16Array.from(rows, (entry) =>
      packShares(entry.classVotes.map((_, openClass) => classShare(entry, openClass))),
    ),
    settingShares: Uint16Array.from(rows, (entry) => packShares(entry.settingShares.map(Math.sqrt))),
    capitalShares: Uint8Array.from(rows, (entry) => Math.round(entry.capitalShare * SHARE_LEVELS)),
    grammars: Uint8Array.from(rows, (entry) => entry.grammar),
    baseRules,
    verbRules,
    ruleText: rules.text,
    ruleLengths: rules.lengths,
  };
}

export function commonest<Value>(values: Value[]): Value | undefined {
  const counts = new Map<Value | undefined, number>();
  let best: Value | undefined;
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > (counts.get(best) ?? 0)) best = value;
  }
  return best;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function classShare({ classVotes }: WordEntry, openClass: number): number {
  return classVotes[openClass] / (sum(classVotes) || 1);
}

function packShares(shares: number[]): number {
  // What is rare but possible must not round to impossible.
  const levelOf = (share: number): number =>
    share < 0.02 ? 0 : Math.max(1, Math.round(share * SHARE_LEVELS));
  return shares.reduce((packed, share, place) => packed | (levelOf(share) << (3 * place)), 0);
}
