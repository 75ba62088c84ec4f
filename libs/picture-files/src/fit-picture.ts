import { needsScaling, type UploadKind, type UploadRule } from '@agent-panel/domain/core';
import { drawScaled, UnreadablePicture } from './canvas';
import { isHeic, needsConverting } from './picture-formats';

const QUALITIES = [0.88, 0.7, 0.5];
const NO_CONVERTER = 'The converter could not be loaded. Check your connection, then try again.';

async function toJpeg(
  canvas: HTMLCanvasElement,
  { name }: File,
  maxBytes: number,
): Promise<File | null> {
  for (const quality of QUALITIES) {
    const blob = await new Promise<Blob | null>((resolve) =>
      canvas.toBlob(resolve, 'image/jpeg', quality),
    );
    if (blob && blob.size <= maxBytes)
      return new File([blob], `${name.replace(/\.\w+$/, '')}.jpg`, { type: blob.type });
  }
  return null;
}

/** The browser applies the EXIF orientation as it decodes, so the copy is upright and needs no tag. */
const draw = async (file: File): Promise<HTMLCanvasElement> =>
  drawScaled(await createImageBitmap(file));

async function scale(file: File, { maxBytes }: UploadRule): Promise<File> {
  return (await toJpeg(await draw(file), file, Math.min(maxBytes, file.size))) ?? file;
}

async function drawForeign(file: File): Promise<HTMLCanvasElement> {
  if (!isHeic(file)) return (await import('./draw-pdf')).drawPdf(file);
  // Safari needs no library.
  return draw(file).catch(async () => (await import('./draw-heic')).drawHeic(file));
}

async function convert(file: File, { maxBytes, tooLarge }: UploadRule): Promise<File> {
  const canvas = await drawForeign(file).catch((cause: unknown) => {
    if (cause instanceof UnreadablePicture) throw cause;
    throw new Error(NO_CONVERTER, { cause });
  });
  const jpeg = await toJpeg(canvas, file, maxBytes);
  if (!jpeg) throw new UnreadablePicture(tooLarge);
  return jpeg;
}

let lastInLine: Promise<unknown> = Promise.resolve();

/**
 * A JPEG of a HEIC photo or of a PDF's first page, a smaller copy of a large photo, or else the file
 * itself. Pictures take turns: a phone cannot hold many of them decoded at once.
 */
export async function fitPicture(file: File, kind: UploadKind, rule: UploadRule): Promise<File> {
  const isForeign = needsConverting(file, kind);
  if (!isForeign && !needsScaling(file, rule)) return file;
  const fitted = lastInLine.then(() =>
    isForeign ? convert(file, rule) : scale(file, rule).catch(() => file),
  );
  lastInLine = fitted.catch(() => undefined);
  return fitted;
}
