/** The places of the `count` highest scores above `floor`, best first. Of equal scores the earlier wins. */
export function bestIndices(
  scores: ArrayLike<number>,
  count: number,
  floor = Number.NEGATIVE_INFINITY,
): number[] {
  const byScore = (first: number, second: number): number => scores[second] - scores[first] || first - second;
  const best: number[] = [];
  if (count > 100) {
    for (let index = 0; index < scores.length; index++) if (scores[index] > floor) best.push(index);
    return best.sort(byScore).slice(0, count);
  }
  let least = floor;
  for (let index = 0; index < scores.length && count > 0; index++) {
    if (!(scores[index] > least)) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && scores[best[place - 1]] < scores[index]; place--) best[place] = best[place - 1];
    best[place] = index;
    if (best.length === count) least = scores[best[count - 1]];
  }
  return best;
}
