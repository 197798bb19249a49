import { html } from 'lit';

export const questions = html`<div class="explanations">
  <section>
    <h3>What is topic coverage?</h3>
    <p>A score that needs no labels, from Saga, Kobayashi, Miyamoto and Tsuji (2014). The documents are clustered into
      topics. A topic’s best j words by TF×IDF are its keywords, E. The k words that a method gives most for the same
      documents are M. Coverage is the share of E that is in M, averaged over the topics.</p>
  </section>
  <section>
    <h3>What can it show?</h3>
    <p>What a collection is about, and which of its themes an indexer passes over. Read the topics’ keywords, and
      see which are left uncovered: some will be themes, and others only the collection’s jargon.</p>
  </section>
  <section>
    <h3>What can it not show?</h3>
    <p>Which indexer is better. E is made by counting words, so methods that count words are favoured. A precise
      phrase earns nothing for being precise, and a good topic that the text never names earns nothing at all.</p>
  </section>
  <section>
    <h3>Doesn’t it correlate with recall?</h3>
    <p>The paper found r from 0.923 to 0.978 as k grows. But neither figure can fall as k grows, so they rise together
      for any method. On a labelled corpus, look at the r of the random words.</p>
  </section>
  <section>
    <h3>What are the grey rows?</h3>
    <p>Yardsticks. “Frequent words” gives each document its commonest words, and “Random words” any of its words.
      “Labels” gives it the topics that people chose, which shows how the right answer would score.</p>
  </section>
  <section>
    <h3>Why preset keywords?</h3>
    <p>The paper’s closing suggestion: if you write each topic’s keywords, no method has a hand in E. Each document
      then joins the topic whose keywords it is most like.</p>
  </section>
</div>`;
