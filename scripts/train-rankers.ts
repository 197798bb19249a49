// Trains bundled rankers on the corpora's training splits: npm run train:rankers -- DATA_FOLDER [en/wikipedia …]
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gzip } from '../src/gzip.ts';
import { rankerPath } from '../src/indexers/ranking/ranking-indexer.ts';
import { fitRecipe, prepareRecipe } from './bundled-ranker.ts';
import { PUBLIC_FOLDER } from './data.ts';
import { RECIPES } from './ranker-recipes.ts';

const [dataFolder, ...wanted] = process.argv.slice(2);
for (const recipe of RECIPES) {
  if (wanted.length > 0 && !wanted.includes(`${recipe.lang}/${recipe.source.name}`)) continue;
  const bytes = await gzip(JSON.stringify(fitRecipe(recipe, await prepareRecipe(recipe, dataFolder))));
  const path = join(PUBLIC_FOLDER, rankerPath(recipe.lang, recipe.source));
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, bytes);
  console.log(`${path}: ${bytes.length} bytes`);
}
