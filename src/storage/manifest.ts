export interface AssetVersion {
  /** SHA-256, in base64. */
  hash: string;
  size: number;
}

/** Files by their paths. */
export type AssetManifest = Record<string, AssetVersion>;

/** All files of one version of the site. */
export interface Deployment {
  /** index.html, scripts, styles and icons. */
  page: AssetManifest;
  /** Packs, rankers and the sample. */
  bundled: AssetManifest;
}

/** The element of index.html that lists the bundled files. There it can change without a new build of the scripts. */
export const MANIFEST_ID = 'asset-manifest';

/** The service worker's script. Its first line sets `DEPLOYMENT`. */
export const OFFLINE_SCRIPT = 'keyleaf-offline.js';
