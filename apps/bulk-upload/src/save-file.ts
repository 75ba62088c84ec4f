const DOWNLOAD_GRACE_MS = 60_000;

export function saveCsv(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'text/csv;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}
