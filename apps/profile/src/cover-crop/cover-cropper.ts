import Cropper from 'cropperjs';
import {
  COVER,
  croppedArea,
  cropWindow,
  fillWindow,
  smallestScale,
  type Placement,
  type Size,
} from './crop-geometry';

const JPEG_QUALITY = 0.9;

// With an initial fit, cropperjs would zoom the photo again when its own copy has loaded.
const TEMPLATE = `
  <cropper-canvas background scale-step="0.1">
    <cropper-image initial-fit="" scalable translatable></cropper-image>
    <cropper-handle action="move" plain></cropper-handle>
  </cropper-canvas>`;

export interface CoverCropper {
  /** 1 shows as much of the photo as the window can hold. */
  zoomTo(zoom: number): void;
  moveBy(x: number, y: number): void;
  toFile(): Promise<File>;
}

async function drawCover(
  photo: HTMLImageElement,
  area: ReturnType<typeof croppedArea>,
): Promise<File> {
  const canvas = new OffscreenCanvas(COVER.width, COVER.height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no drawing context');
  // JPEG would turn a PNG's transparent parts black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, COVER.width, COVER.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    photo,
    area.left,
    area.top,
    area.width,
    area.height,
    0,
    0,
    COVER.width,
    COVER.height,
  );
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
  return new File([blob], 'cover.jpg', { type: blob.type });
}

/** Lets a photo be dragged and zoomed under the window. The browser has already turned it upright. */
export async function startCropper(
  container: HTMLElement,
  url: string,
  onZoom: (zoom: number) => void,
): Promise<CoverCropper> {
  const source = Object.assign(new Image(), { src: url });
  // By the time this resolves the dialog is in the document, which cropperjs's elements need.
  await source.decode();
  const image = new Cropper(source, { container, template: TEMPLATE }).getCropperImage();
  if (!image) throw new Error('The template has no image');
  const loaded = await image.$ready();
  const photo = { width: loaded.naturalWidth, height: loaded.naturalHeight };
  const window = (): Size => cropWindow(container.clientWidth);
  let placement: Placement = { scale: 0, x: 0, y: 0 };
  let isPlacing = false;

  // cropperjs lays the photo out from the canvas's corner, and scales it about its own centre.
  const centring = (): [x: number, y: number] => [
    (container.clientWidth - photo.width) / 2,
    (container.clientHeight - photo.height) / 2,
  ];

  const place = (wanted: Placement): void => {
    placement = fillWindow(wanted, photo, window());
    const [left, top] = centring();
    isPlacing = true;
    image.$setTransform(
      placement.scale,
      0,
      0,
      placement.scale,
      left + placement.x,
      top + placement.y,
    );
    isPlacing = false;
    onZoom(placement.scale / smallestScale(photo, window()));
  };

  image.addEventListener('transform', (event) => {
    if (isPlacing) return;
    event.preventDefault();
    const [scale = 1, , , , x = 0, y = 0] = (event as CustomEvent<{ matrix: number[] }>).detail
      .matrix;
    const [left, top] = centring();
    place({ scale, x: x - left, y: y - top });
  });
  place(placement);
  new ResizeObserver(() => container.clientWidth > 0 && place(placement)).observe(container);

  return {
    zoomTo(zoom) {
      const scale = zoom * smallestScale(photo, window());
      const growth = scale / placement.scale;
      place({ scale, x: placement.x * growth, y: placement.y * growth });
    },
    moveBy: (x, y) => place({ ...placement, x: placement.x + x, y: placement.y + y }),
    toFile: () => drawCover(loaded, croppedArea(placement, photo, window())),
  };
}
