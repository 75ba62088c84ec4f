import { PHOTO_LONGEST_SIDE } from '@agent-panel/domain/core';

/** The file is at fault, so no retry can help. The message is meant for the user. */
export class UnreadablePicture extends Error {}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no memory left for a canvas');
  // JPEG would turn what is transparent black, and a floor plan's lines with it.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  return context;
}

export function drawScaled(bitmap: ImageBitmap): HTMLCanvasElement {
  const scale = Math.min(1, PHOTO_LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const context = blankCanvas(bitmap.width * scale, bitmap.height * scale);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height);
  bitmap.close();
  return context.canvas;
}
