/** A failure that the user can mend. Its message is shown as it is, so it names the cause and what to change. */
export class KeyleafError extends Error {
  override readonly name = 'KeyleafError';
}
