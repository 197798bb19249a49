/** V8 copies a shorter substring anyway. */
const SHORTEST_SHARED = 13;
const NOT_ASCII = /[^ -~]/;

/** A word as a reader sees it: composed, with ligatures opened and invisible characters dropped. */
export function tidy(written: string): string {
  if (!NOT_ASCII.test(written)) return written;
  return written
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replaceAll('\u2010', '-')
    .replaceAll('\u2019', "'");
}

/** The spelling under which tidy words are compared. */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  return lower.includes('ß') ? lower.replaceAll('ß', 'ss') : lower;
}

/** A copy that can be kept: an engine's substring holds on to the whole text that it was cut from. */
export function detached(substring: string): string {
  return substring.length < SHORTEST_SHARED ? substring : ` ${substring}`.slice(1);
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(fold(words).trim().split(/\s+/));
}

/** Spells a folded lemma the way its word was written: `Straßen` and `strasse` give `Straße`. */
export function respell(written: string, lemmaKey: string): string {
  let kept = written.length;
  while (!lemmaKey.startsWith(fold(written.slice(0, kept)))) kept--;
  const stem = written.slice(0, kept);
  const ending = lemmaKey.slice(fold(stem).length);
  if (kept === 0 && written[0] !== written[0].toLowerCase()) return ending[0].toUpperCase() + ending.slice(1);
  return stem + (written.includes('ß', kept) ? ending.replace('ss', 'ß') : ending);
}
