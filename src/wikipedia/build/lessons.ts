import type { ProgressListener } from '../../progress.ts';
import { WordClass } from '../../text/analysis.ts';
import { forEachSentence } from '../../text/analyzer.ts';
import { fold, tidy } from '../../text/folding.ts';
import type { Language } from '../../text/languages.ts';
import { Lexicon, OPEN_CLASSES, ruleBetween, Setting } from '../../text/lexicon.ts';
import type { Teacher } from '../../text/teacher.ts';
import { forgetfulAnalyzer, readAll } from './passes.ts';
import type { Survey, WordCount } from './survey.ts';
import { commonest, endingEntries, lexiconTables, type WordEntry } from './word-list.ts';

interface Lesson {
  count: WordCount;
  /** How many more sentences with the word the teacher should see. */
  wanted: number;
  isRareName: boolean;
  classVotes: number[];
  lemmas: string[];
  verbLemmas: string[];
}

const MOST_WORDS = 90_000;
const SENTENCE_TOKENS = { least: 3, most: 40 };
const MOST_LEMMA_VOTES = 50;
/** By then nearly every listed word has been seen often enough. */
const MOST_ARTICLES = 200_000;

const capitalShareOf = ({ inner, innerCapitals }: WordCount): number =>
  inner === 0 ? 1 : innerCapitals / inner;

/** Has the teacher tag whole sentences until it has seen each common word often enough, and stores what it said. */
export function learnLexicon(
  survey: Survey,
  language: Language,
  teacher: Teacher,
  onProgress: ProgressListener,
): Lexicon {
  const lessons = planLessons(survey, language, teacher);
  const analyzer = forgetfulAnalyzer(language, new Lexicon(lexiconTables(new Map()), 0));
  readAll(survey.texts, 'Tagging sentences', onProgress, ({ text }, index) => {
    if (index >= MOST_ARTICLES) return;
    const analysis = analyzer().tokenize(text);
    forEachSentence(analysis, (first, end) => {
      if (end - first < SENTENCE_TOKENS.least || end - first > SENTENCE_TOKENS.most) return;
      const present = Array.from(analysis.form.subarray(first, end), (id) =>
        lessons.get(analysis.analyzer.forms[id].key),
      );
      if (!present.some((lesson) => lesson && lesson.wanted > 0)) return;
      for (const lesson of present) if (lesson) lesson.wanted--;
      recordVotes(lessons, teacher, `${text.slice(analysis.start[first], analysis.end[end - 1])}.`);
    });
  });

  const countOf = (key: string): number => survey.words.get(key)?.documents ?? 0;
  const entries = [...lessons].map(([key, lesson]): [string, WordEntry] => {
    const capitalShare = capitalShareOf(lesson.count);
    const verbLemma = commonest(lesson.verbLemmas);
    const taggedLemma = commonest(lesson.lemmas) ?? verbLemma;
    const { base, grammar = 0 } = teacher.describe(key, {
      capitalShare,
      determinerShare: lesson.count.settings[Setting.AfterDeterminer] / lesson.count.uses,
      countOf,
      taggedLemma: taggedLemma === key ? undefined : taggedLemma,
    });
    const verb = verbLemma && countOf(verbLemma) > 0 ? verbLemma : base;
    if (!lesson.classVotes.some(Boolean) && teacher.isPlainName(capitalShare))
      lesson.classVotes[WordClass.Name] = 1;
    return [
      key,
      {
        classVotes: lesson.classVotes,
        // Those of a rare name would cost bytes and settle nothing.
        settingShares: lesson.count.settings.map((uses) =>
          lesson.isRareName ? 0 : uses / lesson.count.uses,
        ),
        capitalShare,
        grammar,
        baseRule: ruleBetween(key, base),
        verbRule: ruleBetween(key, verb),
      },
    ];
  });
  const rare = entries
    .slice(entries.length >> 2)
    .filter(([key, entry]) => !teacher.isPlainName(entry.capitalShare) && !key.includes('-'));
  // A hyphenated word is better described by its last part, which the teacher has seen on its own.
  const listed = new Map([...entries, ...endingEntries(rare, language.capitalisesNouns)]);
  for (const [key, entry] of entries) {
    const lastPart = listed.get(key.slice(key.lastIndexOf('-') + 1));
    if (lastPart && lastPart !== entry)
      listed.set(key, { ...lastPart, capitalShare: entry.capitalShare, settingShares: entry.settingShares });
  }
  return new Lexicon(lexiconTables(listed), survey.texts.length);
}

/** Commonest words first. */
function planLessons({ words }: Survey, language: Language, teacher: Teacher): Map<string, Lesson> {
  const common = [...words]
    .sort(([, first], [, second]) => second.documents - first.documents)
    .slice(0, MOST_WORDS);
  return new Map(
    common.map(([key, count]) => {
      let wanted = Math.min(60, Math.ceil(Math.sqrt(count.documents) / 2));
      const isName = teacher.isPlainName(capitalShareOf(count));
      const isRareName = isName && count.documents <= 100;
      if (isName) wanted = isRareName ? 0 : 3;
      if (key.includes('-') || language.functionWords.has(key)) wanted = 0;
      return [
        key,
        {
          count,
          wanted,
          isRareName,
          classVotes: new Array(OPEN_CLASSES).fill(0),
          lemmas: [],
          verbLemmas: [],
        },
      ];
    }),
  );
}

function recordVotes(lessons: Map<string, Lesson>, teacher: Teacher, sentence: string): void {
  for (const { text, wordClass, lemma } of teacher.tag(sentence)) {
    const key = fold(tidy(text));
    const lesson = lessons.get(key);
    if (!lesson || wordClass >= OPEN_CLASSES) continue;
    lesson.classVotes[wordClass]++;
    const votes = wordClass === WordClass.Verb ? lesson.verbLemmas : lesson.lemmas;
    if (votes.length < MOST_LEMMA_VOTES) votes.push(fold(lemma ?? key));
  }
}
