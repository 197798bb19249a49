/** The browser needs the address only until the download has begun. */
const ADDRESS_LIFE_MS = 60_000;

/** Hands a file that was made in the page to the browser's downloads. */
export function saveFile(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}
