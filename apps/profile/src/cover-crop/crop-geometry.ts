export interface Size {
  width: number;
  height: number;
}

/** Where the photo lies: its scale, and its centre's distance from the crop window's centre. */
export interface Placement {
  scale: number;
  x: number;
  y: number;
}

export const COVER: Size = { width: 1200, height: 343 };

export const MAX_ZOOM = 5;

const WINDOW_RATIO = 3.5;

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** Half as wide as the canvas: 350 x 100 on the full 700 x 400. */
export function cropWindow(canvasWidth: number): Size {
  return { width: canvasWidth / 2, height: canvasWidth / 2 / WINDOW_RATIO };
}

export function smallestScale(photo: Size, window: Size): number {
  return Math.max(window.width / photo.width, window.height / photo.height);
}

/** The nearest placement in which the photo fills the whole window. */
export function fillWindow(wanted: Placement, photo: Size, window: Size): Placement {
  const smallest = smallestScale(photo, window);
  const scale = clamp(wanted.scale, smallest, smallest * MAX_ZOOM);
  const slackX = Math.max(photo.width * scale - window.width, 0) / 2;
  const slackY = Math.max(photo.height * scale - window.height, 0) / 2;
  return { scale, x: clamp(wanted.x, -slackX, slackX), y: clamp(wanted.y, -slackY, slackY) };
}

/** The part of the photo under the window, in the photo's own pixels. */
export function croppedArea(
  placement: Placement,
  photo: Size,
  window: Size,
): Size & { left: number; top: number } {
  const { scale, x, y } = fillWindow(placement, photo, window);
  const [width, height] = [window.width / scale, window.height / scale];
  return {
    left: (photo.width - width) / 2 - x / scale,
    top: (photo.height - height) / 2 - y / scale,
    width,
    height,
  };
}
