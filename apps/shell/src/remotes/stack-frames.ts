import type { Frame } from '@agent-panel/validation/core';

/** As many as the server takes. */
const MAX_FRAMES = 10;

/** Chrome, Firefox and Safari all end a frame's line with its script's address, line and column. */
const FRAME = /(https?:\/\/[^\s()]+\/)([\w.-]+\.js)(?:\?[^:\s]*)?:(\d+):(\d+)\)?$/gm;

/** The places in a release's own scripts that a stack names. Nothing else of the stack is taken. */
export function framesIn(entry: string, stack?: string | null): Frame[] {
  const { href: folder } = new URL('.', new URL(entry, location.href));
  return [...(stack ?? '').matchAll(FRAME)]
    .filter(([, address]) => address === folder)
    .slice(0, MAX_FRAMES)
    .map(([, , file = '', line, column]) => ({ file, line: Number(line), column: Number(column) }));
}
