import { extensionOf, type InputFile, pathParts } from '../input-file.ts';

/** In order of preference, for when a labeller has left several for one document. */
const LABEL_EXTENSIONS = ['tsv', 'json', 'key', 'uncontr', 'contr'];
/** These are tables unless they lie beside a text file. */
const AMBIGUOUS = ['tsv', 'json'];

export interface LabelFiles {
  /** In the document's own folder, the preferred one first. */
  beside: InputFile[];
  /** In other folders: one for each labeller. */
  elsewhere: InputFile[];
}

/** Gives each label file to the document of its name that is nearest in the tree of folders, if only one is. */
export function pairLabelFiles(documents: InputFile[], files: InputFile[]): Map<InputFile, LabelFiles> {
  const pairs = new Map<InputFile, LabelFiles>();
  const labelFiles = LABEL_EXTENSIONS.flatMap((kind) =>
    files.filter(({ name }) => extensionOf(name) === kind),
  );
  if (labelFiles.length === 0) return pairs;
  const below = new Map<string, InputFile[]>();
  for (const document of documents) {
    for (const place of placesOf(document)) {
      const others = below.get(place);
      if (others) others.push(document);
      else below.set(place, [document]);
    }
  }
  for (const file of labelFiles) {
    const places = placesOf(file);
    const nearest = places.map((place) => below.get(place)).find(Boolean) ?? [];
    const isAmbiguous = AMBIGUOUS.includes(extensionOf(file.name));
    const beside = nearest.filter((document) => placesOf(document)[0] === places[0]);
    const isAlone = !isAmbiguous && nearest.length === 1;
    for (const document of beside.length > 0 ? beside : isAlone ? nearest : []) {
      if (isAmbiguous && extensionOf(document.name) !== 'txt') continue;
      const labels = pairs.get(document) ?? { beside: [], elsewhere: [] };
      labels[beside.length > 0 ? 'beside' : 'elsewhere'].push(file);
      pairs.set(document, labels);
    }
  }
  return pairs;
}

/** For `a/b/X.txt`: `a/b/x`, `a/x` and `x`. */
function placesOf({ name }: InputFile): string[] {
  const folders = pathParts(name.toLowerCase().normalize());
  const stem = folders.pop()?.replace(/\.[^.]+(\.(gz|gzip|bz2|br))?$/, '') ?? '';
  return [...folders.map((_, up) => [...folders.slice(0, folders.length - up), stem].join('/')), stem];
}
