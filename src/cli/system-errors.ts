import { getSystemErrorMap } from 'node:util';
import { KeyleafError } from '../errors.ts';

/** Puts a system error in the user's terms: "Cannot read a.txt: permission denied." Other errors pass unchanged. */
export function explainSystemError(error: unknown, action: string): unknown {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return reason ? new KeyleafError(`Cannot ${action}: ${reason}.`, { cause: error }) : error;
}
