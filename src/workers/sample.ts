/** Gzipped JSON Lines. Not `.gz`, which many hosts send with a Content-Encoding, so that it arrives unpacked. */
export const SAMPLE_PATH = 'samples/reuters.jsonl.gzip';
export const SAMPLE_LANGUAGE = 'en';
