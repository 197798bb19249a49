import { type Document, tidyTopics } from '../document.ts';
import { pathParts } from '../input-file.ts';

const SPLIT_FOLDER = /^(train|test|dev|validation)$/i;

export function foldersOf(path: string): string[] {
  return pathParts(path).slice(0, -1);
}

/** How many folders, from the top, all the paths share. */
export function sharedDepth(paths: string[]): number {
  const first = foldersOf(paths[0] ?? '');
  return paths.reduce((depth, path) => {
    const folders = foldersOf(path);
    const differing = first.findIndex((folder, at) => folder !== folders[at]);
    return differing < 0 ? depth : Math.min(depth, differing);
  }, first.length);
}

/** A folder named like a split gives the document its split, not a topic. */
export function withFolderTopics(document: Document, folders: string[]): Document {
  const named = folders.filter((folder) => !SPLIT_FOLDER.test(folder) && !/^\.+$/.test(folder));
  const split = document.split ?? folders.find((folder) => SPLIT_FOLDER.test(folder))?.toLowerCase();
  return { ...document, topics: tidyTopics([...document.topics, ...named]), ...(split && { split }) };
}
