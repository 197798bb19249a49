const NUMBER_BYTES = 8;
const CHARACTER_BYTES = 2;

/** The bytes of the buffers, numbers and text in plain data, without the engine's overhead. What is shared counts once. */
export function countBytes(value: unknown, seen = new Set<object>()): number {
  if (typeof value === 'number') return NUMBER_BYTES;
  if (typeof value === 'string') return CHARACTER_BYTES * value.length;
  if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
  seen.add(value);
  if (value instanceof ArrayBuffer) return value.byteLength;
  if (ArrayBuffer.isView(value)) return countBytes(value.buffer, seen);
  return Object.values(value).reduce((sum: number, part) => sum + countBytes(part, seen), 0);
}
