const textOf = ({ title, text }) => `${title}\n${text}`.trim();

/** Each makes a new function from a document to its topics, best first, or for a tagger to its nouns' lemmas. */
export const PEERS = {
  async 'wink-nlp'() {
    const nlp = await createWink();
    return (document) => {
      const tokens = nlp.readDoc(textOf(document)).tokens();
      const classes = tokens.out(nlp.its.pos);
      return tokens.out(nlp.its.lemma).filter((_, place) => isWinkNoun(classes[place]));
    };
  },

  async compromise() {
    const { default: nlp } = await import('compromise/two');
    return (document) =>
      nlp(textOf(document))
        .compute('root')
        .termList()
        .filter(({ tags }) => tags.has('Noun'))
        .map(({ root, normal }) => root ?? normal);
  },

  async 'retext-keywords'() {
    const [{ retext }, pos, keywords, { toString: asText }] = await Promise.all([
      import('retext'),
      import('retext-pos'),
      import('retext-keywords'),
      import('nlcst-to-string'),
    ]);
    const processor = retext().use(pos.default).use(keywords.default, { maximum: 10 }).freeze();
    return (document) => {
      const { keyphrases } = processor.processSync(textOf(document)).data;
      return keyphrases.map(({ matches }) => asText(matches[0].nodes));
    };
  },

  async 'rake-modified'() {
    const { default: exported } = await import('rake-modified');
    const rake = exported.default ?? exported;
    return (document) => Object.keys(rake(textOf(document))).slice(0, 10);
  },
};

export async function createWink() {
  const [wink, model] = await Promise.all([import('wink-nlp'), import('wink-eng-lite-web-model')]);
  return wink.default(model.default, ['pos']);
}

export const isWinkNoun = (wordClass) => wordClass === 'NOUN' || wordClass === 'PROPN';
