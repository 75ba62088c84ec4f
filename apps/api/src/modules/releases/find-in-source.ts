import { SourceMap, type SourceMapPayload } from 'node:module';
import type { BuildName, Frame } from '@agent-panel/validation/core';
import type { FileStore } from '../../platform/storage/file-store';
import { folderOf } from './builds';

interface SourcePlace {
  file: string;
  line: number;
  /** The file's text down to that line. */
  linesSoFar: string[];
}

const COMPONENT = /^\s*(?:export |return )?(?:function|const|class) ([A-Z][a-z]\w*)/;

function placeIn(payload: SourceMapPayload, { line, column }: Frame): SourcePlace | undefined {
  const entry = new SourceMap(payload).findEntry(line - 1, column - 1);
  if (!('originalSource' in entry)) return undefined;
  const { originalSource: file, originalLine } = entry;
  // A build keeps the text of the workspace's files, and not of packages.
  const text = payload.sourcesContent[payload.sources.indexOf(file)];
  if (!text) return undefined;
  return { file, line: originalLine + 1, linesSoFar: text.split('\n', originalLine + 1) };
}

async function firstOwnPlace(
  store: FileStore,
  build: BuildName,
  frames: Frame[] = [],
): Promise<SourcePlace | undefined> {
  for (const frame of frames) {
    const map = await store.read(`${folderOf(build)}/${frame.file}.map`);
    const place = map && placeIn(JSON.parse(String(map)), frame);
    if (place) return place;
  }
  return undefined;
}

/** `file:line` of the innermost frame that lies in the workspace's own code. */
export async function findPlace(
  ...query: Parameters<typeof firstOwnPlace>
): Promise<string | undefined> {
  const place = await firstOwnPlace(...query);
  return place && `${place.file}:${place.line}`;
}

/** The name of the innermost of the workspace's own components. */
export async function findComponent(
  ...query: Parameters<typeof firstOwnPlace>
): Promise<string | undefined> {
  const place = await firstOwnPlace(...query);
  return place?.linesSoFar.map((text) => COMPONENT.exec(text)?.[1]).findLast(Boolean);
}
