import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { dropRunningLines } from '../../src/corpus/pdf/margins.ts';
import { joinLines } from '../../src/corpus/pdf/paragraphs.ts';
import { readDocuments } from '../../src/corpus/read.ts';
import { collect, memoryFile } from './memory-file.ts';

const read = async (name, content) => (await collect(readDocuments(memoryFile(name, content))))[0];
const fixture = (name) => readFileSync(new URL(`../fixtures/documents/${name}`, import.meta.url));

test('HTML gives its prose, without the site around it', async () => {
  const html = `<title>Peat | Moor News</title><style>p{}</style><nav>Home</nav><h1>Peat</h1>
    <p>Raised <b>b</b>ogs &amp;
    fens<script>track()</script><p hidden>Cookies<ul><li>moss<li>sedge</ul><footer>Imprint</footer>`;
  expect(await read('a.HTM', html)).toMatchObject({
    title: 'Peat',
    text: 'Raised bogs & fens\n\nmoss\n\nsedge',
  });
});

test('Markdown loses its markup, addresses, code blocks and front matter', async () => {
  const markdown =
    '---\r\ntitle: "Peat"\r\n---\r\n*Raised* [bogs](https://example.org) in C#\n\n```\nx = 1\n```\n- moss';
  expect(await read('a.md', markdown)).toMatchObject({ title: 'Peat', text: 'Raised bogs in C#\n\nmoss' });
});

describe('Word', () => {
  test('gives the title, tables and notes, without headers or deletions', async () => {
    const { title, text } = await read('bees.docx', fixture('bees.docx'));
    expect(title).toBe('Keeping honey bees');
    expect(text.split('\n\n')).toEqual([
      'Honey bees need a dry hive. The beekeeper checks each hive for the varroa mite.',
      'The varroa mite weakens honey bees in winter, so the beekeeper treats the hive with oxalic acid.',
      'Queen bee',
      'Worker bee',
      'Counted in the orchard in May.',
    ]);
  });

  test('reads a text box once, and no field code or hidden text', async () => {
    const box = '<w:txbxContent><w:p><w:r><w:t>Box</w:t></w:r></w:p></w:txbxContent>';
    const xml = `<w:document><w:p><w:r><w:t>Größe</w:t><w:instrText>PAGE</w:instrText></w:r>
      <w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r>
      <w:r><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></w:r></w:p></w:document>`;
    expect((await read('a.docx', zipSync({ 'word/document.xml': strToU8(xml) }))).text).toBe('Größe\n\nBox');
  });

  test('names a locked file', async () => {
    await expect(read('a.docx', [0xd0, 0xcf, 0x11, 0xe0, 0xa1])).rejects.toThrow('locked with a password');
  });
});

describe('PDF', () => {
  const page = (...texts) =>
    texts.map((text, at) => ({ text, left: 0, right: 300, baseline: 100 + 12 * at, size: 10 }));

  test('gives whole words and paragraphs, without headers or page numbers', async () => {
    expect((await read('bogs.pdf', fixture('bogs.pdf'))).text.split('\n\n')).toEqual([
      'Restoring raised bogs',
      expect.stringMatching(/^A raised bog .* carbon dioxide\. .* ditches\.$/),
      expect.stringMatching(/^Our field team .* The long-term aim .* through the summer\. .* years\.$/),
      expect.stringMatching(/^Sphagnum moss holds .* on it\.$/),
      expect.stringMatching(/^The water table .* again\.$/),
    ]);
  });

  test.each([
    ['arbi-', 'tration', 'arbitration'],
    ['Ein-', 'und Ausfuhr', 'Ein- und Ausfuhr'],
    ['EU-', 'Recht', 'EU-Recht'],
    ['COVID-', '19', 'COVID-19'],
    ['Miet\u00AD', 'vertrag', 'Mietvertrag'],
    ['state-of-', 'the-art', 'state-of-the-art'],
  ])('joins %s and %s', (first, second, joined) => {
    expect(joinLines([page(first, second)])).toBe(joined);
  });

  test('keeps a repeated line that is part of the body', () => {
    const pages = [page('Dear member,', 'the dam holds.'), page('Dear member,', 'the dam leaks.')];
    expect(dropRunningLines(pages)).toEqual(pages);
  });

  test('names a damaged file', async () => {
    await expect(read('a.pdf', 'peat')).rejects.toThrow('a.pdf is damaged or is not a PDF');
  });
});
