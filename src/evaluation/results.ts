import type { Document } from '../corpus/document.ts';
import type { LanguageCode } from '../text/languages.ts';
import { type Matching, topicKey, topicKeys } from './matching.ts';
import {
  type Answer,
  consistencyAmong,
  consistencyWith,
  countByTopic,
  macroF1,
  mean,
  microScores,
  ndcg,
  type Scores,
  type Spread,
  scoreDocument,
  spread,
} from './measures.ts';

export interface KeyedTopic {
  label: string;
  /** Topics with equal keys match. */
  key: string;
}

export interface JudgedTopic extends KeyedTopic {
  score?: number;
  hit: boolean;
}

export interface DocumentResult {
  id: string;
  gold: KeyedTopic[];
  /** Best first: the topics that the indexer gives, then its next best until there are k. */
  ranked: JudgedTopic[];
  /** How many of `ranked` it gives when no number is asked for. */
  given: number;
  /** The keys of each labeller's topics. */
  labellers: string[][];
  /** The share of the gold topics that is among all the indexer's candidates. */
  reachable?: number;
}

/** Shares from 0 to 1. */
export interface Summary {
  /** Of the topics that the indexer gives, per document. */
  precision: Spread;
  recall: Spread;
  f1: Spread;
  micro: Scores;
  macroF1: number;
  /** Of its best k, per document. */
  f1AtK: Spread;
  ndcg: number;
  /** Over the documents with two or more labellers. */
  consistency?: { indexer: number; labellers: number };
  reachable?: number;
}

interface Suggested {
  label: string;
  score?: number;
  uri?: string;
}

/** What an indexer, ours or another, said of one document. */
interface Reply {
  ranked: Suggested[];
  given: number;
  candidates?: Suggested[];
  lang: LanguageCode;
}

export type Judge = (document: Document, reply: Reply) => DocumentResult;

/** Where the corpus names a topic by its URI, a suggestion is known by that and not by its label. */
export function createJudge(corpus: readonly Document[], matching: Matching): Judge {
  const written = new Set(corpus.flatMap(({ topics }) => topics));
  return ({ id, topics, annotators = [] }, { ranked, given, candidates, lang }) => {
    const keyOf = ({ label, uri }: Suggested): string =>
      uri && written.has(uri) ? topicKey(uri, matching, lang) : topicKey(label, matching, lang);
    const goldKeys = topicKeys(topics, matching, lang);
    const wanted = new Set(goldKeys);
    return {
      id,
      gold: topics.map((label, place) => ({ label, key: goldKeys[place] })),
      ranked: ranked.map((topic) => {
        const key = keyOf(topic);
        return { label: topic.label, score: topic.score, key, hit: wanted.has(key) };
      }),
      given,
      labellers: annotators.filter((own) => own.length > 0).map((own) => topicKeys(own, matching, lang)),
      reachable: candidates && scoreDocument(candidates.map(keyOf), goldKeys).recall,
    };
  };
}

export function keysOf(topics: readonly KeyedTopic[]): string[] {
  return topics.map(({ key }) => key);
}

/** The topics that the indexer gives when no number is asked for, beside the gold ones. */
export function answerOf({ gold, ranked, given }: DocumentResult): Answer {
  return { gold: keysOf(gold), suggested: keysOf(ranked.slice(0, given)) };
}

export function scoreResult(result: DocumentResult): Scores {
  const { suggested, gold } = answerOf(result);
  return scoreDocument(suggested, gold);
}

/** Works on any selection of results and any smaller k, without tagging again. */
export function summarise(results: readonly DocumentResult[], k: number): Summary {
  const answers = results.map((result) => ({
    ...answerOf(result),
    best: keysOf(result.ranked.slice(0, k)),
    labellers: result.labellers,
  }));
  const scores = results.map(scoreResult);
  const topics = [...countByTopic(answers).values()];
  const shared = answers.filter(({ labellers }) => labellers.length > 1);
  const reachable = results.flatMap((result) => result.reachable ?? []);
  return {
    precision: spread(scores.map(({ precision }) => precision)),
    recall: spread(scores.map(({ recall }) => recall)),
    f1: spread(scores.map(({ f1 }) => f1)),
    micro: microScores(topics),
    macroF1: macroF1(topics),
    f1AtK: spread(answers.map(({ best, gold }) => scoreDocument(best, gold).f1)),
    ndcg: mean(answers.map(({ best, gold }) => ndcg(best, gold, k))),
    consistency:
      shared.length > 0
        ? {
            indexer: mean(shared.map(({ best, labellers }) => consistencyWith(best, labellers))),
            labellers: mean(shared.map(({ labellers }) => consistencyAmong(labellers))),
          }
        : undefined,
    reachable: reachable.length > 0 ? mean(reachable) : undefined,
  };
}
