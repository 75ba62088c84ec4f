const DOWNLOAD_GRACE_MS = 60_000;

/** A Blob keeps its own type. Anything else is saved as CSV. */
export function saveFile(name: string, content: BlobPart): void {
  const type = content instanceof Blob ? content.type : 'text/csv;charset=utf-8';
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}
