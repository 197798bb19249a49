/** A file whose bytes arrive `chunkSize` at a time. */
export function memoryFile(name, content, chunkSize = 16_384) {
  const bytes = Buffer.from(content);
  function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  return { name, stream: () => ReadableStream.from(chunks()) };
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
