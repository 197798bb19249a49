import { type GenericSchema, getDotPath, safeParse } from 'valibot';
import { KeyleafError } from '../errors.ts';
import { assertDocumentLength, decodeText } from './decode.ts';
import type { InputFile } from './input-file.ts';

/** One object a line, checked against `schema`, whose messages complete "the field …". Field names may be in any case. */
export async function* readJsonLines<T>(
  file: InputFile,
  schema: GenericSchema<unknown, T>,
): AsyncGenerator<{ record: T; line: number }> {
  for await (const { record, line } of readObjectLines(file)) {
    yield { record: checkFields(record, schema, `${file.name}, line ${line}`), line };
  }
}

export async function* readObjectLines(
  file: InputFile,
): AsyncGenerator<{ record: Record<string, unknown>; line: number }> {
  let line = 1;
  let pending = '';
  const place = (): string => `${file.name}, line ${line}`;
  for await (const piece of decodeText(file)) {
    const [first, ...others] = piece.split('\n');
    pending += first;
    assertDocumentLength(pending.length, place());
    for (const next of others) {
      if (pending.trim()) yield { record: parseObject(pending, place()), line };
      pending = next;
      line++;
    }
  }
  if (pending.trim()) yield { record: parseObject(pending, place()), line };
}

function checkFields<T>(record: object, schema: GenericSchema<unknown, T>, place: string): T {
  const fields = Object.entries(record)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name.trim().toLowerCase(), value]);
  const result = safeParse(schema, Object.fromEntries(fields), { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = issue.input === undefined ? 'is missing' : issue.message;
  throw new KeyleafError(`${place}: the field "${getDotPath(issue)?.split('.')[0]}" ${fault}.`);
}

function parseObject(text: string, place: string): Record<string, unknown> {
  const advice = 'Each line must hold one whole JSON object.';
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    throw new KeyleafError(`${place} is not valid JSON (${(cause as Error).message}). ${advice}`, { cause });
  }
  if (isObject(value)) return value;
  throw new KeyleafError(`${place} is not an object. ${advice}`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
