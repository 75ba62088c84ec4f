import { PHOTO_LONGEST_SIDE } from '@agent-panel/domain/core';
import type * as PdfJs from 'pdfjs-dist';
import { blankCanvas, UnreadablePicture } from './canvas';

const LIBRARY = new URL('pdfjs-dist/legacy/build/pdf.min.mjs?converter', import.meta.url);
const WORKER = new URL('pdfjs-dist/legacy/build/pdf.worker.min.mjs?converter', import.meta.url);

let failedLoads = 0;

async function loadLibrary(): Promise<typeof PdfJs> {
  try {
    // A browser remembers a module that failed, so each new try has an address of its own.
    const pdfjs = (await import(
      /* webpackIgnore: true */ `${LIBRARY.href}#${failedLoads}`
    )) as typeof PdfJs;
    pdfjs.GlobalWorkerOptions.workerSrc = WORKER.href;
    return pdfjs;
  } catch (error) {
    failedLoads += 1;
    throw error;
  }
}

async function drawFirstPage(task: PdfJs.PDFDocumentLoadingTask): Promise<HTMLCanvasElement> {
  const page = await (await task.promise).getPage(1);
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: PHOTO_LONGEST_SIDE / Math.max(width, height) });
  const { canvas } = blankCanvas(viewport.width, viewport.height);
  // For the screen it would wait for animation frames, which a tab in the background never gets.
  await page.render({ canvas, viewport, intent: 'print' }).promise;
  return canvas;
}

export async function drawPdf(file: File): Promise<HTMLCanvasElement> {
  const data = await file.arrayBuffer();
  // Their decoder is WebAssembly, which the Content Security Policy forbids. They would come out blank.
  if (new TextDecoder('latin1').decode(data).includes('/JPXDecode'))
    throw new UnreadablePicture(
      'This PDF has JPEG 2000 pictures, which cannot be converted here. Save its page as a JPG or PNG.',
    );

  const pdfjs = await loadLibrary();
  const worker = new pdfjs.PDFWorker();
  try {
    await worker.promise;
    const task = pdfjs.getDocument({
      data,
      worker,
      isEvalSupported: false,
      useWasm: false,
      verbosity: 0,
    });
    return await drawFirstPage(task)
      .catch(() => {
        throw new UnreadablePicture(
          'This PDF cannot be read. It may be damaged, or need a password.',
        );
      })
      .finally(() => task.destroy());
  } finally {
    worker.destroy();
  }
}
