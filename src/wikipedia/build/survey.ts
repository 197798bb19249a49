import type { WikiPage } from '../../corpus/wiki-page.ts';
import { type Link, normalTitle, splitLinks } from '../../corpus/wikitext/links.ts';
import { type Analysis, Gap } from '../../text/analysis.ts';
import { detached } from '../../text/folding.ts';
import type { Language } from '../../text/languages.ts';
import { Lexicon, Setting } from '../../text/lexicon.ts';
import { LONGEST_STORED_STRING } from '../../text/string-table.ts';
import type { Teacher } from '../../text/teacher.ts';
import { Shape } from '../../text/words.ts';
import { BoundedMap } from './bounded-map.ts';
import { forgetfulAnalyzer } from './passes.ts';
import { type Scratch, Spool } from './scratch.ts';
import { lexiconTables } from './word-list.ts';

export interface WordCount {
  documents: number;
  lastDocument: number;
  /** Uses inside a sentence, where a capital means something. */
  inner: number;
  innerCapitals: number;
  uses: number;
  /** Uses in each `Setting`. */
  settings: number[];
}

export interface TargetCount {
  /** Articles that link to it. */
  links: number;
  lowerCaseLinks: number;
  /** Whether a page of this title was read. */
  exists: boolean;
}

/** What one reading of the pages leaves behind: the commonest words and link targets, and the rest on disk. */
export interface Survey {
  words: BoundedMap<string, WordCount>;
  targets: BoundedMap<string, TargetCount>;
  texts: Spool<{ text: string; linked: boolean }>;
  links: Spool<{ title: string; links: Link[] }>;
  redirects: Spool<[from: string, to: string]>;
  categoryParents: Spool<[category: string, parents: string[]]>;
  articleCategories: Spool<[title: string, categories: string[]]>;
  linkCount: number;
}

const WORDS_IN_MEMORY = 1_500_000;
const CATEGORY_PREFIX = 'Category:';

export async function surveyPages(
  pages: AsyncIterable<WikiPage> | Iterable<WikiPage>,
  {
    language,
    teacher,
    scratch,
    capacity,
  }: { language: Language; teacher: Teacher; scratch: Scratch; capacity: number },
): Promise<Survey> {
  const survey: Survey = {
    words: new BoundedMap(WORDS_IN_MEMORY, (word) => word.documents),
    targets: new BoundedMap(capacity, (target) => target.links + Number(target.exists)),
    texts: new Spool(scratch, 'texts'),
    links: new Spool(scratch, 'links'),
    redirects: new Spool(scratch, 'redirects'),
    categoryParents: new Spool(scratch, 'category-parents'),
    articleCategories: new Spool(scratch, 'article-categories'),
    linkCount: 0,
  };
  const analyzer = forgetfulAnalyzer(language, new Lexicon(lexiconTables(new Map()), 0));
  const target = (title: string): TargetCount | undefined => {
    if (!title || title.length > LONGEST_STORED_STRING || teacher.nonTopicTitle.test(title)) return undefined;
    return (
      survey.targets.get(title) ??
      survey.targets.add(detached(title), { links: 0, lowerCaseLinks: 0, exists: false })
    );
  };

  for await (const page of pages) {
    const title = normalTitle(page.title);
    if (page.redirect) {
      if (!page.redirect.includes('#')) survey.redirects.push([title, normalTitle(page.redirect)]);
    } else if (title.startsWith(CATEGORY_PREFIX)) {
      survey.categoryParents.push([title.slice(CATEGORY_PREFIX.length), page.categories ?? []]);
    } else {
      const own = target(title);
      if (own) own.exists = true;
      if (own && page.categories?.length) survey.articleCategories.push([title, page.categories]);
      if (!page.text) continue;
      const { text, links } = splitLinks(page.text);
      const linked = page.linked !== false && links.length > 0;
      countWords(survey.words, analyzer().tokenize(text), survey.texts.length);
      survey.texts.push({ text, linked });
      if (!linked) continue;
      survey.links.push({ title, links });
      survey.linkCount += links.length;
      for (const [linkedTitle, anchor] of new Map(links)) {
        const count = target(linkedTitle);
        if (!count) continue;
        count.links++;
        if (/^\p{Ll}/u.test(anchor)) count.lowerCaseLinks++;
      }
    }
  }
  return survey;
}

function countWords(words: Survey['words'], analysis: Analysis, document: number): void {
  const { analyzer, length, form, gap } = analysis;
  let afterDeterminer = false;
  let afterVerbCue = false;
  let previous: WordCount | undefined;
  for (let token = 0; token < length; token++) {
    const { key, shape, base } = analyzer.forms[form[token]];
    const isDeterminer = base.stop && analyzer.language.determiners.has(key);
    const word = shape === Shape.Number ? undefined : (words.get(key) ?? words.add(key, newWordCount()));
    if (word) {
      if (word.lastDocument !== document) word.documents++;
      word.lastDocument = document;
      word.uses++;
      if (gap[token] < Gap.Sentence) word.inner++;
      if (gap[token] < Gap.Sentence && shape !== Shape.Lower) word.innerCapitals++;
    }
    if (gap[token] === Gap.Space) {
      if (word && afterDeterminer) word.settings[Setting.AfterDeterminer]++;
      if (word && afterVerbCue) word.settings[Setting.AfterVerbCue]++;
      if (previous && isDeterminer) previous.settings[Setting.BeforeDeterminer]++;
      if (previous && word && !base.stop) previous.settings[Setting.BeforeContentWord]++;
    }
    afterDeterminer = isDeterminer;
    afterVerbCue = base.stop && analyzer.language.verbCues.has(key);
    previous = word;
  }
}

function newWordCount(): WordCount {
  return { documents: 0, lastDocument: -1, inner: 0, innerCapitals: 0, uses: 0, settings: [0, 0, 0, 0] };
}
