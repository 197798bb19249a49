/** A Wikipedia page, as the pack builder reads it. A category page's title starts with `Category:` in any language. */
export interface WikiPage {
  title: string;
  /** Prose, with links as `[[Target|anchor]]` or `[[target]]` and headings as `== Heading ==`. */
  text?: string;
  /** Names without a namespace. */
  categories?: string[];
  redirect?: string;
  /** False where the text has lost its links. */
  linked?: boolean;
}
