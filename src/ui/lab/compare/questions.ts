import { html } from 'lit';

export const QUESTIONS = html`
  <section>
    <h3>What is being compared?</h3>
    <p>People gave each document its <em>gold</em> topics. Every indexer learns from the same documents, then tags
    others whose topics are held out. Precision is how many of its topics are gold; recall is how many of the gold
    ones it found.</p>
  </section>
  <section>
    <h3>Why does TF×IDF score so low on Reuters?</h3>
    <p>It can only pick words from the text, and picks ten if it can. A Reuters story has one or two codes, such as
    <em>acq</em> for a takeover, that it seldom contains. Trees and SVM learn which words go with each code. Open a
    number and read a few documents: a false hit is often a fair keyword.</p>
  </section>
  <section>
    <h3>Why are training scores shown apart?</h3>
    <p>An indexer can learn its examples by heart, so only held-out documents tell how it will do on new ones. Set the
    trees' pruning to 0 and run again: the training score rises. Does the held-out one?</p>
  </section>
  <section>
    <h3>Is a difference real?</h3>
    <p>The bootstrap draws the held-out documents again 1,000 times and keeps the middle 95% of the results. If a
    gap's interval reaches 0, other documents might turn the order round. It says nothing of other training documents:
    for that, try cross-validation or another seed.</p>
  </section>
  <section>
    <h3>Is a tenth of the training data enough?</h3>
    <p>The thesis says so of Maui, which Wikipedia follows here. It learns what topics look like in general, while a
    tree needs examples of its own topic. Draw the learning curve, and show one indexer at a time to see its shape.</p>
  </section>
  <section>
    <h3>Why don't my numbers match the thesis?</h3>
    <p>Seifert (2011) used other corpora, other programs and a computer of that time. Even its Reuters is another
    collection, in German. Compare the order of the indexers, not the values.</p>
  </section>
`;
