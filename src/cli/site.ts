import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KeyleafError } from '../errors.ts';
import { LANGUAGES } from '../text/languages.ts';
import { checkPack, type PackFiles } from '../wikipedia/pack-files.ts';
import { PART_NAMES } from '../wikipedia/pack-format.ts';
import { builtPage } from './assets.ts';
import { sealDeployment, withManifest } from './manifest.ts';
import { explainSystemError } from './system-errors.ts';
import { report } from './terminal.ts';
import { readWholeFile } from './whole-files.ts';

export async function site(packFolders: string[], { out }: { out: string }): Promise<void> {
  const page = builtPage();
  const packs = await Promise.all(packFolders.map(readPack));
  const languages = packs.map(({ info }) => LANGUAGES[info.lang].name);
  if (new Set(languages).size < packs.length) throw new KeyleafError('Give one pack for each language.');
  try {
    if (existsSync(out) && readdirSync(out).length > 0) {
      throw new KeyleafError(`${out} is not empty. Choose another --out.`);
    }
    cpSync(page, out, { recursive: true });
    for (const [path, file] of packs.flatMap(({ files }) => Object.entries(files))) {
      writeFileSync(join(out, path), new Uint8Array(await file.arrayBuffer()));
    }
    const index = join(out, 'index.html');
    writeFileSync(index, withManifest(readFileSync(index, 'utf8'), out));
    sealDeployment(out);
  } catch (error) {
    throw explainSystemError(error, `write ${out}`);
  }
  report(`Wrote ${out}, with your pack for ${languages.join(' and ')}. Copy it to any static host.`);
}

async function readPack(folder: string): Promise<PackFiles> {
  const paths = PART_NAMES.map((name) => join(folder, `${name}.pack`));
  return checkPack(
    await Promise.all(paths.map(async (path) => new File([(await readWholeFile(path)) as BlobPart], path))),
  );
}
