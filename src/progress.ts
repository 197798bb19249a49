export interface Progress {
  /** What is being done, as a person would say it: "Reading documents". */
  stage: string;
  done: number;
  /** Unknown while a stream is being read. */
  total?: number;
}

export type ProgressListener = (progress: Progress) => void;
