/** At a cell's start, any of these signs begins a formula. */
const AT_START = String.raw`'* *[=+\-@＝＋－＠\t\r\n]`;
/** A program that expects another separator starts cells after these too. A dash and a space is a list item. */
const BREAK = String.raw`[;\t\r\n]`;
const AFTER_BREAK = String.raw`'*"?(?:[=@]|[+-]\S)`;

// Apostrophes that were there already get one more, so restoring is exact.
const ARMED = new RegExp(`^(?=${AT_START})|(?<=${BREAK})(?=${AFTER_BREAK})`, 'g');
const DISARMED = new RegExp(`^'(?=${AT_START})|(?<=${BREAK})'(?=${AFTER_BREAK})`, 'g');

/** An apostrophe makes a spreadsheet take what follows as text. */
export function disarmFormulas(cell: string): string {
  return cell.replace(ARMED, "'");
}

export function restoreFormulas(cell: string): string {
  return cell.includes("'") ? cell.replace(DISARMED, '') : cell;
}
