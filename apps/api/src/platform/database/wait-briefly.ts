import { setTimeout } from 'node:timers/promises';

/** Long enough for a write that meets no lock, so that its author usually sees it. */
const WAIT_MS = 100;

/** For a write that may finish after its request has been answered. It must catch its own failure. */
export async function waitBriefly(writing: Promise<unknown>): Promise<void> {
  await Promise.race([writing, setTimeout(WAIT_MS)]);
}
