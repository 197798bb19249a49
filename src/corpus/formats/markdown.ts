import MarkdownIt from 'markdown-it';
import { readText } from '../decode.ts';
import type { Document } from '../document.ts';
import type { InputFile } from '../input-file.ts';
import { fromHtml } from './html.ts';

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])([\s\S]*?)\n\1[ \t]*(?:\n|$)/;
const TITLE_FIELD = /^title ?[:=] *(["']?)(.*)\1$/im;

const markdown = new MarkdownIt({ html: true });
markdown.renderer.rules.fence = () => '';

export async function* read(file: InputFile): AsyncGenerator<Document> {
  const source = await readText(file);
  const [front = '', , fields = ''] = FRONT_MATTER.exec(source) ?? [];
  const { title, text } = fromHtml(markdown.render(source.slice(front.length)));
  yield { id: file.name, title: title || (TITLE_FIELD.exec(fields)?.[2].trim() ?? ''), text, topics: [] };
}
