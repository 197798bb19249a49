const QUALIFIED = /^(.*\S) \(([^()]+)\)$/;
const INVERTED = /^([^,]+), ([^,]+)$/;

export interface Wordings {
  /** The ways that a text may write the label. */
  phrases: string[];
  /** `bird`, of `Crane (bird)`. */
  qualifier?: string;
}

/** `Acids, fatty (food)` is written `Acids, fatty` or `fatty Acids`, and qualified by `food`. */
export function wordingsOf(label: string): Wordings {
  const [, name = label, qualifier] = QUALIFIED.exec(label) ?? [];
  const [, head, modifier] = INVERTED.exec(name) ?? [];
  return { phrases: head ? [name, `${modifier} ${head}`] : [name], qualifier };
}
