export interface AssetVersion {
  /** SHA-256, in base64. */
  hash: string;
  size: number;
}

/** Every bundled file by its path. */
export type AssetManifest = Record<string, AssetVersion>;

/** The element of index.html that holds the manifest. There it can change without a new build of the scripts. */
export const MANIFEST_ID = 'asset-manifest';
