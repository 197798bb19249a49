import nlp from 'compromise/two';
import germanNlp from 'de-compromise';
import { Keyleaf } from '../../lib/node.js';
import { type Reading, readingOf, readTreebank, scoreWordClasses } from '../../scripts/treebank.ts';
import { atLeast, figure, type Section } from './report.ts';
import { createWink, isWinkNoun } from './timed/peers.js';

const LANGUAGES = [
  { name: 'English', lang: 'en', f1: 87, lemmas: 96, peers: ['compromise', 'wink-nlp'] },
  { name: 'German', lang: 'de', f1: 96, lemmas: 90, peers: ['de-compromise'] },
];

const compromiseTagger = (read) => async () => (text: string) =>
  readingOfTokens(
    text,
    read(text)
      .compute('root')
      .termList()
      .map(({ text: form, tags, root, normal }) => ({
        form,
        isNoun: tags.has('Noun') && !tags.has('Pronoun'),
        lemma: root ?? normal,
      })),
  );

const TAGGERS = {
  compromise: compromiseTagger(nlp),
  'de-compromise': compromiseTagger(germanNlp),
  async 'wink-nlp'() {
    const wink = await createWink();
    return (text: string) => {
      const tokens = wink.readDoc(text).tokens();
      const [classes, lemmas] = [tokens.out(wink.its.pos), tokens.out(wink.its.lemma)];
      return readingOfTokens(
        text,
        tokens
          .out()
          .map((form, place) => ({ form, isNoun: isWinkNoun(classes[place]), lemma: lemmas[place] ?? form })),
      );
    };
  },
};

/** Finds a peer's tokens in the text, so that the treebank's words can be looked up by place. */
function readingOfTokens(text: string, tokens): Reading {
  let position = 0;
  const placed = tokens.flatMap((token) => {
    const start = text.indexOf(token.form, position);
    if (start < 0) return [];
    position = start + token.form.length;
    return { ...token, start, end: position };
  });
  return (word) => placed.find(({ start, end }) => start <= word.start && word.start < end);
}

export const wordClasses: Section = {
  id: 'word-classes',
  headings: ['Language', 'Nouns and names', 'Reach', 'Lemmas', 'Reach', 'Peers'],
  rows: LANGUAGES.map((row) => ({
    name: row.name,
    async measure(data) {
      const sentences = readTreebank(data, row.lang, 'test');
      const analyzer = await new Keyleaf().resources(row.lang).analyzer();
      const own = scoreWordClasses(sentences, (text) => readingOf(analyzer.analyze(text)));
      const peers: string[] = [];
      for (const peer of row.peers) {
        const { f1, lemmas } = scoreWordClasses(sentences, await TAGGERS[peer]());
        peers.push(`${peer} ${figure(f1)} and ${figure(lemmas)}`);
      }
      return [...atLeast(own.f1, row.f1), ...atLeast(own.lemmas, row.lemmas), peers.join('; ')];
    },
  })),
};
