import { Gap } from './analysis.ts';
import { Char, isBlankAt, isLetterAt, kindAt } from './characters.ts';

/** Longer runs are hashes, encoded data or a script without spaces. */
const LONGEST_WORD = 80;
/** Wrapped prose has lines between these lengths. After any other line, a break is meant. */
const SHORT_LINE = 40;
const LONG_LINE = 140;

/** Three lines in a row that are this short are a list. */
const LIST_ITEM = 22;
const TWO_LIST_ITEMS = new RegExp(`.{1,${LIST_ITEM}}\\r?\\n.{1,${LIST_ITEM}}$`, 'my');

const LINE_END = /[ \t]{0,8}\r?\n[ \t]{0,16}/y;
const ADDRESS_REST = /[^\s<>"]*[^\s<>".,;:!?)\]]/y;

/** Finds words and what separates them. The columns are reused, so they hold only until the next call. */
export class Tokenizer {
  length = 0;
  start: Int32Array = new Int32Array(16_384);
  end: Int32Array = new Int32Array(16_384);
  gap: Int32Array = new Int32Array(16_384);
  readonly #afterOpenHyphen: RegExp;

  constructor(afterOpenHyphen: RegExp) {
    this.#afterOpenHyphen = afterOpenHyphen;
  }

  scan(text: string): void {
    this.length = 0;
    let gap: number = Gap.Paragraph;
    let lineStart = 0;
    let endedLine = -1;
    let inList = false;
    for (let index = 0; index < text.length; ) {
      const kind = kindAt(text, index);
      if (kind === Char.Space) {
        index++;
      } else if (kind <= Char.Digit || startsOddly(text, index)) {
        if (endedLine >= 0) {
          TWO_LIST_ITEMS.lastIndex = index;
          inList = endedLine <= LIST_ITEM && (inList || TWO_LIST_ITEMS.test(text));
          const isMeant = inList || endedLine > LONG_LINE || (endedLine < SHORT_LINE && kind !== Char.Lower);
          if (isMeant) gap = Math.max(gap, Gap.Sentence);
        }
        endedLine = -1;
        const end = this.#wordEnd(text, index);
        if (isAddress(text, index, end)) {
          this.#dropTokensTouching(text, index);
          ADDRESS_REST.lastIndex = end;
          index = ADDRESS_REST.test(text) ? ADDRESS_REST.lastIndex : end;
          gap = Math.max(gap, Gap.Punctuation);
        } else if (end - index > LONGEST_WORD) {
          index = end;
          gap = Math.max(gap, Gap.Punctuation);
        } else {
          this.#push(index, end, gap);
          index = end;
          gap = Gap.Space;
        }
      } else if (kind === Char.LineBreak) {
        if (endedLine >= 0) gap = Gap.Paragraph;
        endedLine = index - lineStart;
        index += text.startsWith('\r\n', index) ? 2 : 1;
        lineStart = index;
      } else {
        gap = Math.max(gap, kind === Char.Stop || endedLine >= 0 ? Gap.Sentence : Gap.Punctuation);
        index++;
      }
    }
  }

  #wordEnd(text: string, start: number): number {
    let end = start + 1;
    for (;;) {
      // Small ASCII letters are most of any text, and need no table.
      while (end < text.length && (text.charCodeAt(end) - 97) >>> 0 < 26) end++;
      let kind = kindAt(text, end);
      while (kind <= Char.Mark) kind = kindAt(text, ++end);
      if (kind === Char.Space) return end;
      const joint = this.#jointLength(text, end);
      if (joint === 0) return end + suffixLength(text, start, end);
      end += joint;
    }
  }

  /** How many characters at `index` join the word before to more of it. */
  #jointLength(text: string, index: number): number {
    const before = kindAt(text, index - 1);
    const after = kindAt(text, index + 1);
    const character = text[index];
    if (after > Char.Digit || character === '\n') return this.#lineBreakLength(text, index);
    switch (character) {
      case '-':
      case '\u2010':
      case '\u2011':
      case '_':
      case '&':
        return 1;
      case "'":
      case '\u2019':
        return isPossessive(text, index) ? 0 : 1;
      case ',':
        return before === Char.Digit && after === Char.Digit ? 1 : 0;
      case '/':
        return before === Char.Upper && after === Char.Upper && kindAt(text, index + 2) !== Char.Lower
          ? 1
          : 0;
      case '.': {
        const startsSentence = after === Char.Upper && kindAt(text, index + 2) === Char.Lower;
        const isFootnote = before === Char.Lower && after === Char.Digit;
        return startsSentence || isFootnote ? 0 : 1;
      }
      default:
        return 0;
    }
  }

  #lineBreakLength(text: string, index: number): number {
    const afterSoftHyphen = text[index - 1] === '\u00AD';
    if (!afterSoftHyphen && text[index] !== '-' && text[index] !== '\u2010') return 0;
    LINE_END.lastIndex = afterSoftHyphen ? index : index + 1;
    if (!LINE_END.test(text) || !isLetterAt(text, LINE_END.lastIndex)) return 0;
    this.#afterOpenHyphen.lastIndex = LINE_END.lastIndex;
    return this.#afterOpenHyphen.test(text) ? 0 : LINE_END.lastIndex - index;
  }

  /** The first pieces of `Ann.Lee+news@example.org` were taken for words before the `@` was seen. */
  #dropTokensTouching(text: string, start: number): void {
    let edge = start;
    while (this.length > 0 && this.end[this.length - 1] >= edge - 1 && /[.+:%']/.test(text[edge - 1])) {
      edge = this.start[--this.length];
    }
  }

  #push(start: number, end: number, gap: number): void {
    if (this.length === this.start.length) {
      this.start = doubled(this.start);
      this.end = doubled(this.end);
      this.gap = doubled(this.gap);
    }
    this.start[this.length] = start;
    this.end[this.length] = end;
    this.gap[this.length++] = gap;
  }
}

function doubled(column: Int32Array): Int32Array {
  const larger = new Int32Array(2 * column.length);
  larger.set(column);
  return larger;
}

function isPossessive(text: string, index: number): boolean {
  const next = text[index + 1];
  return (next === 's' || next === 'S') && kindAt(text, index + 2) > Char.Mark;
}

/** `.NET`, and the `'s` of a possessive. */
function startsOddly(text: string, index: number): boolean {
  const character = text[index];
  if (character === "'" || character === '\u2019') {
    return kindAt(text, index - 1) <= Char.Mark && isPossessive(text, index);
  }
  return (
    character === '.' &&
    (isBlankAt(text, index - 1) || text[index - 1] === '(') &&
    kindAt(text, index + 1) === Char.Upper &&
    kindAt(text, index + 2) === Char.Upper
  );
}

/** The signs of `C++` and `C#`, and the last stop of `U.S.` */
function suffixLength(text: string, start: number, end: number): number {
  if (!isLetterAt(text, end - 1)) return 0;
  if (text[end] === '.') return end - start > 2 && text[end - 2] === '.' ? 1 : 0;
  if (text[end] === '#') return end - start === 1 ? 1 : 0;
  return text.startsWith('++', end) ? 2 : 0;
}

function isAddress(text: string, start: number, end: number): boolean {
  const next = text[end];
  if (next === '@') return kindAt(text, end + 1) <= Char.Digit;
  if (next === ':') return text.startsWith('//', end + 1);
  if (next === '/') return /\.[a-z]{2,3}$|^10\.\d{4}/.test(text.slice(start, end));
  return end - start > 6 && text.startsWith('www.', start);
}
