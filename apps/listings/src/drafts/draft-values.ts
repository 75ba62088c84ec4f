import type { FormValues } from '../form/form-values';
import type { Uploads } from '../form/uploads/use-uploads';

const IMAGES = ['mainImageURL', 'floorPlanImageURL', 'layoutImageURL'] as const;

/** The files that exist in this browser alone: they are still uploading, or failed to. */
export function unstoredFiles(values: FormValues, uploads: Uploads): string[] {
  const urls = [
    ...IMAGES.flatMap((name) => values[name] ?? []),
    ...values.propertyMedia.map(({ url }) => url),
  ];
  return urls.filter((url) => {
    const status = uploads.statusOf(url);
    return url.startsWith('blob:') && (!status?.isDone || status.failure);
  });
}

/** The values with each picked file as its stored URL. It waits for no upload, and leaves those out. */
export async function draftValues(values: FormValues, uploads: Uploads): Promise<FormValues> {
  const unstored = unstoredFiles(values, uploads);
  const draft = { ...values };
  for (const name of IMAGES) {
    const url = values[name];
    draft[name] = url && !unstored.includes(url) ? await uploads.finish(url) : null;
  }
  draft.propertyMedia = await Promise.all(
    values.propertyMedia
      .filter(({ url }) => !unstored.includes(url))
      .map(async (item) => ({ ...item, url: await uploads.finish(item.url) })),
  );
  return draft;
}
