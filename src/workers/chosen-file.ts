import type { InputFile } from '../corpus/input-file.ts';

/** A `File` forgets its folder on the way to a worker, so the path travels beside it. */
export interface ChosenFile {
  path: string;
  file: File;
}

export function toInputFile({ path, file }: ChosenFile): InputFile {
  return { name: path, size: file.size, stream: () => file.stream(), arrayBuffer: () => file.arrayBuffer() };
}
