import { type Random, seededRandom } from './random.ts';
import { rowCount, rowLength } from './sparse.ts';
import { addRow, dotRow, type WeightedMatrix } from './weighted-matrix.ts';

export const CLUSTER_METHODS = ['k-means', 'k-medoids'] as const;
export type ClusterMethod = (typeof CLUSTER_METHODS)[number];

const STARTS = 5;
const MAX_ROUNDS = 30;
/** Rows of length 1 that are closer than this differ only by rounding. */
const SAME_ROW = 1e-5;

/** Rows, the one nearest to the cluster's centre first. */
export type Cluster = number[];

interface Partition {
  clusters: Cluster[];
  similarities: Float64Array;
  total: number;
}

/**
 * Groups rows of length 1 by their cosine, and keeps the best of a few seeded starts. The largest cluster comes first.
 * An empty row is in no cluster, and there are fewer than `count` clusters if there are fewer different rows.
 */
export function clusterRows(
  matrix: WeightedMatrix,
  count: number,
  method: ClusterMethod,
  seed: number,
  onStart?: (done: number, total: number) => void,
): Cluster[] {
  const rows = Array.from({ length: rowCount(matrix) }, (_, row) => row).filter(
    (row) => rowLength(matrix, row) > 0,
  );
  if (rows.length === 0) return [];
  const centreOf = method === 'k-means' ? meanDirection : medoid;
  let best: Partition | undefined;
  for (let start = 0; start < STARTS; start++) {
    onStart?.(start, STARTS);
    let partition = assign(matrix, rows, firstCentres(matrix, rows, count, seededRandom(seed, start)));
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const centres = partition.clusters.map((cluster) => centreOf(matrix, cluster));
      const next = assign(matrix, rows, centres);
      if (next.total <= partition.total) break;
      partition = next;
    }
    if (!best || partition.total > best.total) best = partition;
  }
  return inOrder(best as Partition);
}

/** Each row joins the cluster of the most similar centre, unless it shares no column with any. */
export function clusterAround(matrix: WeightedMatrix, centres: Float32Array[]): Cluster[] {
  const clusters: Cluster[] = centres.map(() => []);
  const similarities = new Float64Array(rowCount(matrix));
  for (let row = 0; row < similarities.length; row++) {
    const place = nearest(matrix, row, centres, similarities);
    if (similarities[row] > 0) clusters[place].push(row);
  }
  return clusters.map((cluster) => nearestFirst(cluster, similarities));
}

/** k-means++: a row is drawn in proportion to its distance from the centres so far. */
function firstCentres(matrix: WeightedMatrix, rows: number[], count: number, random: Random): Float32Array[] {
  const centres: Float32Array[] = [];
  const distances = new Float64Array(rows.length).fill(1);
  while (centres.length < count) {
    let remaining = random() * distances.reduce((sum, distance) => sum + distance);
    const drawn = distances.findIndex((distance) => {
      remaining -= distance;
      return remaining < 0;
    });
    if (drawn < 0) break;
    const centre = meanDirection(matrix, [rows[drawn]]);
    centres.push(centre);
    rows.forEach((row, place) => {
      const distance = 1 - dotRow(matrix, row, centre);
      distances[place] = distance < SAME_ROW ? 0 : Math.min(distances[place], distance);
    });
  }
  return centres;
}

function assign(matrix: WeightedMatrix, rows: number[], centres: Float32Array[]): Partition {
  const clusters: Cluster[] = centres.map(() => []);
  const similarities = new Float64Array(rowCount(matrix));
  let total = 0;
  for (const row of rows) {
    clusters[nearest(matrix, row, centres, similarities)].push(row);
    total += similarities[row];
  }
  return { clusters: clusters.filter(({ length }) => length > 0), similarities, total };
}

/** The place of the row's most similar centre. Their cosine goes into `similarities`. */
function nearest(
  matrix: WeightedMatrix,
  row: number,
  centres: Float32Array[],
  similarities: Float64Array,
): number {
  let best = 0;
  for (let place = 0; place < centres.length; place++) {
    const similarity = dotRow(matrix, row, centres[place]);
    if (similarity <= similarities[row]) continue;
    similarities[row] = similarity;
    best = place;
  }
  return best;
}

function meanDirection(matrix: WeightedMatrix, cluster: Cluster): Float32Array {
  const centre = new Float32Array(matrix.width);
  for (const row of cluster) addRow(matrix, row, 1, centre);
  let squares = 0;
  for (let column = 0; column < centre.length; column++) squares += centre[column] ** 2;
  const scale = 1 / Math.sqrt(squares);
  for (let column = 0; column < centre.length; column++) centre[column] *= scale;
  return centre;
}

/** A row's summed cosine with the others is its product with their sum, so no pairs need comparing. */
function medoid(matrix: WeightedMatrix, cluster: Cluster): Float32Array {
  const direction = meanDirection(matrix, cluster);
  const closeness = cluster.map((row) => dotRow(matrix, row, direction));
  const best = closeness.reduce((most, value, place) => (value > closeness[most] ? place : most), 0);
  return meanDirection(matrix, [cluster[best]]);
}

function inOrder({ clusters, similarities }: Partition): Cluster[] {
  return clusters
    .sort((a, b) => b.length - a.length || a[0] - b[0])
    .map((cluster) => nearestFirst(cluster, similarities));
}

function nearestFirst(cluster: Cluster, similarities: Float64Array): Cluster {
  return cluster.sort((a, b) => similarities[b] - similarities[a]);
}
