import type { AssetVersion } from './manifest.ts';

/** Fetches a file, and rejects unless it is the very file that the page was built with. */
export async function download(
  path: string,
  base: string,
  { hash, size }: AssetVersion,
  onBytes?: (count: number) => void,
): Promise<Blob> {
  const url = new URL(path, base);
  // The hash gets the request past stale proxies; `no-store` keeps a bad answer out of the HTTP cache.
  url.searchParams.set('v', hash);
  const interrupted = (): never => {
    throw new Error(
      `${nameOf(path)} is not stored on this device, and could not be downloaded. Check your connection.`,
    );
  };
  const response = await fetch(url, { cache: 'no-store' }).catch(interrupted);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${path}.`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      onBytes?.(chunk.length);
      output.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter)).blob().catch(interrupted);
  // Pages on plain HTTP have no digests. There the size and gzip's own checksum must do.
  if (file.size !== size || (crypto.subtle && (await sha256(file)) !== hash)) {
    throw new Error(
      `${path} arrived incomplete or changed. If this happens again, reload or update the page.`,
    );
  }
  return file;
}

/** Not from `LANGUAGES`, which would bring every language's code into the service worker. */
function nameOf(path: string): string {
  const lang = /\/([a-z]{2})\//.exec(path)?.[1];
  return lang ? `A file for ${new Intl.DisplayNames('en', { type: 'language' }).of(lang)} (${path})` : path;
}

async function sha256(file: Blob): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await file.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
