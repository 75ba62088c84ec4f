interface HeifImage {
  is_primary(): boolean;
  get_width(): number;
  get_height(): number;
  display(into: ImageData, done: (filled: ImageData | null) => void): void;
}

declare const importScripts: (url: string) => void;
declare const libheif: () => { HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] } };

// The build in plain JavaScript, since the Content Security Policy forbids WebAssembly.
importScripts(new URL('libheif-js/libheif/libheif.js?converter', import.meta.url).href);

async function decode(file: File): Promise<ImageBitmap | null> {
  const { HeifDecoder } = libheif();
  const images = new HeifDecoder().decode(new Uint8Array(await file.arrayBuffer()));
  const image = images.length > 1 ? images.find((each) => each.is_primary()) : images[0];
  if (!image) return null;
  const pixels = await new Promise<ImageData | null>((resolve) =>
    image.display(new ImageData(image.get_width(), image.get_height()), resolve),
  );
  return pixels && createImageBitmap(pixels);
}

addEventListener('message', async ({ data }: MessageEvent<File>) => {
  const bitmap = await decode(data).catch(() => null);
  postMessage(bitmap, { transfer: bitmap ? [bitmap] : [] });
});

export {};
