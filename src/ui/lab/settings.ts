/** There is no kind for free text, so nothing of the user's can get into a link. */
export interface Setting<T> {
  initial: T;
  /** Gives nothing for a value that is not allowed. */
  parse(text: string): T | undefined;
}

export interface NumberSetting extends Setting<number> {
  min: number;
  max: number;
  step: number | 'any';
}

export type SettingsTable = Record<string, Setting<unknown>>;
export type SettingsOf<Table extends SettingsTable> = { [Name in keyof Table]: Table[Name]['initial'] };

export function decimal(initial: number, min: number, max: number): NumberSetting {
  const parse = (text: string): number | undefined =>
    text.trim() && Number(text) >= min && Number(text) <= max ? Number(text) : undefined;
  return { initial, min, max, step: 'any', parse };
}

export function whole(initial: number, min: number, max: number): NumberSetting {
  const range = decimal(initial, min, max);
  return { ...range, step: 1, parse: (text) => (/^-?\d+$/.test(text) ? range.parse(text) : undefined) };
}

export function oneOf<const T extends string | number | boolean>(
  options: readonly T[],
  initial: NoInfer<T>,
): Setting<T> {
  return { initial, parse: (text) => options.find((option) => String(option) === text) };
}

export function flag(initial: boolean): Setting<boolean> {
  return oneOf<boolean>([true, false], initial);
}

/** One or more different values, such as `listOf(oneOf(NAMES, 'a'), ['a', 'b'])`. */
export function listOf<T>(item: Setting<T>, initial: NoInfer<T>[]): Setting<T[]> {
  const parse = (text: string): T[] | undefined => {
    const values = text.split(',').map(item.parse);
    return values.includes(undefined) ? undefined : [...new Set(values as T[])];
  };
  return { initial, parse };
}

/** `refused` names what the table lacks or does not allow. Those settings keep their defaults. */
export function readSettings<Table extends SettingsTable>(
  table: Table,
  written: Iterable<[string, string]>,
): { settings: SettingsOf<Table>; refused: string[] } {
  const settings = Object.fromEntries(Object.entries(table).map(([name, { initial }]) => [name, initial]));
  const refused: string[] = [];
  for (const [name, text] of written) {
    const value = Object.hasOwn(table, name) ? table[name].parse(text) : undefined;
    if (value === undefined) refused.push(name);
    else settings[name] = value;
  }
  return { settings: settings as SettingsOf<Table>, refused };
}

/** Leaves out the defaults. */
export function writeSettings<Table extends SettingsTable>(
  table: Table,
  settings: SettingsOf<Table>,
): [string, string][] {
  return Object.entries(table).flatMap(([name, { initial, parse }]) => {
    const text = String(settings[name]);
    return text === String(initial) || parse(text) === undefined ? [] : [[name, text]];
  });
}
