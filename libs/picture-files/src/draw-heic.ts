import { drawScaled, UnreadablePicture } from './canvas';

/** A thread for each photo, since the decoder never gives its memory back. */
export async function drawHeic(file: File): Promise<HTMLCanvasElement> {
  const worker = new Worker(new URL('./heic-worker.ts', import.meta.url));
  const bitmap = await new Promise<ImageBitmap | null>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<ImageBitmap | null>) =>
      resolve(data),
    );
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    });
    worker.postMessage(file);
  }).finally(() => worker.terminate());
  if (!bitmap) throw new UnreadablePicture('This HEIC photo cannot be read. Save it as a JPG.');
  return drawScaled(bitmap);
}
