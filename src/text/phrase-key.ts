import { hashText } from './hashing.ts';

const HIGH_FACTOR = 0x2c1b3c6d;
const LOW_FACTOR = 0x297a2d39;

/**
 * The identity of a run of lemmas, as a 64-bit polynomial hash. Order counts; a hyphen counts as a space,
 * so `real-time` and `real time` are one phrase. Packs store these keys: changing them is a new pack format.
 */
export class PhraseKey {
  high = 0;
  low = 0;
  /** What an earlier key is multiplied by when this one is appended. */
  highShift = 1;
  lowShift = 1;
  /** In a key of one word: how many parts its hyphens divide it into. */
  parts = 0;

  static ofWord(word: string): PhraseKey {
    const key = new PhraseKey();
    for (let start = 0; start <= word.length; ) {
      const hyphen = word.indexOf('-', start);
      const end = hyphen < 0 ? word.length : hyphen;
      key.high = (Math.imul(key.high, HIGH_FACTOR) + hashText(word, 1, start, end)) | 0;
      key.low = (Math.imul(key.low, LOW_FACTOR) + hashText(word, 2, start, end)) | 0;
      key.highShift = Math.imul(key.highShift, HIGH_FACTOR);
      key.lowShift = Math.imul(key.lowShift, LOW_FACTOR);
      key.parts++;
      start = end + 1;
    }
    return key;
  }

  clear(): void {
    this.high = 0;
    this.low = 0;
  }

  append(word: PhraseKey): void {
    this.high = (Math.imul(this.high, word.highShift) + word.high) | 0;
    this.low = (Math.imul(this.low, word.lowShift) + word.low) | 0;
  }

  /** 53 of the bits, for use in a Map or in JSON. */
  toNumber(): number {
    return (this.high >>> 11) * 2 ** 32 + (this.low >>> 0);
  }
}
