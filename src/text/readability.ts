import { KeyleafError } from '../errors.ts';
import { LANGUAGES } from './languages.ts';

const SAMPLE_LENGTH = 2000;
const OTHER_LETTER = /[^\P{L}\p{Script=Latin}]/gu;
const LATIN_LETTER = /\p{Script=Latin}/gu;

/** Refuses a text only on strong evidence: most of its letters are of a script that no pack covers. */
export function assertReadable(text: string): void {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (!/[\u0370-\u1DFF\u3040-\uD7FF]/.test(sample)) return;
  if ((sample.match(OTHER_LETTER)?.length ?? 0) > (sample.match(LATIN_LETTER)?.length ?? 0)) {
    const names = Object.values(LANGUAGES).map(({ name }) => name);
    throw new KeyleafError(
      `This text is in a script that Keyleaf cannot read. It reads ${names.join(' and ')}.`,
    );
  }
}
