import { needsScaling, PHOTO_LONGEST_SIDE, type UploadRule } from '@agent-panel/domain/core';

const QUALITIES = [0.88, 0.7, 0.5];

/** The browser applies the EXIF orientation as it decodes, so the copy is upright and needs no tag. */
async function draw(file: File): Promise<HTMLCanvasElement> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, PHOTO_LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no memory left for a canvas');
  // JPEG would turn what is transparent black, and a floor plan's lines with it.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}

async function smallerCopy(file: File, maxBytes: number): Promise<File> {
  const canvas = await draw(file);
  for (const quality of QUALITIES) {
    const blob = await new Promise<Blob | null>((resolve) =>
      canvas.toBlob(resolve, 'image/jpeg', quality),
    );
    if (blob && blob.size <= Math.min(maxBytes, file.size))
      return new File([blob], `${file.name.replace(/\.\w+$/, '')}.jpg`, { type: blob.type });
  }
  return file;
}

let lastInLine: Promise<unknown> = Promise.resolve();

/**
 * A smaller copy of a large photo, or the file itself if it needs none or cannot be decoded.
 * Photos take turns: a phone cannot hold many of them decoded at once.
 */
export async function scaleToFit(file: File, rule: UploadRule): Promise<File> {
  if (!needsScaling(file, rule)) return file;
  const scaled = lastInLine.then(() => smallerCopy(file, rule.maxBytes)).catch(() => file);
  lastInLine = scaled;
  return scaled;
}
