import { KeyleafError } from '../../errors.ts';
import { readText } from '../decode.ts';
import { tidyTopics } from '../document.ts';
import { type InputFile, pathParts } from '../input-file.ts';

/** Descriptions, by code in lower case. */
export type TopicCodes = ReadonlyMap<string, string>;

const CODE_FILE = /(topic[ _-]?codes|^cat-descriptions[_\d]*)\.(txt|tsv|csv)(\.gz)?$/i;
const CODE_FIRST = /^"?([\w:.-]+)"?(?:\s*[\t;,]|\s)\s*"?([^"\t]*)/;
/** Reuters-21578 lists `Crude Oil (CRUDE)`, or only `BARLEY` where the code says it all. */
const CODE_LAST = /^(?:([^*@]+)\(([A-Z-]+)\)|([A-Z-]+))$/;

export function isTopicCodeFile(path: string): boolean {
  return CODE_FILE.test(pathParts(path).at(-1) ?? '');
}

export async function readTopicCodes(file: InputFile): Promise<TopicCodes> {
  const codes = new Map<string, string>();
  const isCodeLast = /cat-descriptions[^/\\]*$/i.test(file.name);
  for (const line of (await readText(file)).split('\n')) {
    const [, first = '', second = '', bare] = (isCodeLast ? CODE_LAST : CODE_FIRST).exec(line.trim()) ?? [];
    const [code, description] = bare
      ? [bare, bare.toLowerCase()]
      : isCodeLast
        ? [second, first]
        : [first, second];
    if (description.trim() && !codes.has(code.toLowerCase()))
      codes.set(code.toLowerCase(), description.trim());
  }
  if (codes.size > 0) return codes;
  throw new KeyleafError(`${file.name} has no topic codes. A line is a code, a tab and its description.`);
}

/** Without a code file the codes stay as they are. With one, those that it does not describe are dropped. */
export function describeCodes(codes: string[], descriptions?: TopicCodes): string[] {
  return tidyTopics(
    descriptions ? codes.map((code) => descriptions.get(code.trim().toLowerCase()) ?? '') : codes,
  );
}
