/** A database that another tab holds may never open, and the page works without one. */
const OPEN_TIMEOUT_MS = 2000;

/** Undefined where the browser refuses IndexedDB or keeps the page waiting. */
export function ifAvailable<T>(opening: Promise<T>): Promise<T | undefined> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, OPEN_TIMEOUT_MS));
  return Promise.race([opening.catch(() => undefined), timeout]);
}
