import { stemmer } from 'stemmer';
import type { LanguageCode } from '../text/languages.ts';

export const MATCHINGS = ['stemmed', 'exact'] as const;
export type Matching = (typeof MATCHINGS)[number];

const STEMMERS: Partial<Record<string, (word: string) => string>> = { en: stemmer };

// The signs keep C, C++ and C# apart.
const WORD = /[\p{L}\p{M}\p{N}]+[+#]*/gu;

/**
 * Two topics match when their keys are equal. `exact` ignores only letter case and spacing. `stemmed` compares the
 * words without the punctuation between them, and in English their Porter stems.
 */
export function topicKey(label: string, matching: Matching, lang: LanguageCode): string {
  const lower = label.normalize().toLowerCase();
  const words = matching === 'stemmed' ? lower.match(WORD) : null;
  if (!words) return lower.trim().replace(/\s+/g, ' ');
  const stem = STEMMERS[lang];
  return (stem ? words.map((word) => stem(word)) : words).join(' ');
}

/** The key of each label, in the same order. */
export function topicKeys(labels: readonly string[], matching: Matching, lang: LanguageCode): string[] {
  return labels.map((label) => topicKey(label, matching, lang));
}
