/** The limits to which a tree is grown. */
export const DEPTHS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 30];
/** Few enough documents for ml-cart to be fitted at every depth while someone waits. */
export const SMALL_SAMPLE = 300;
/** A larger corpus is sampled, since every document's analysis is held. */
export const MOST_DOCUMENTS = 5000;
/** A long text's lists of terms, phrases and articles end here. */
export const MOST_ROWS = 200;
