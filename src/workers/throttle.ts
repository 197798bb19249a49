import type { ProgressListener } from '../progress.ts';

const INTERVAL_MS = 50;

/** Passes on each new stage, and otherwise only as many reports as the eye can follow. */
export function throttle(listener: ProgressListener): ProgressListener {
  let last = { stage: '', time: 0 };
  return (progress) => {
    const time = performance.now();
    if (progress.stage === last.stage && time - last.time < INTERVAL_MS) return;
    last = { stage: progress.stage, time };
    listener(progress);
  };
}
