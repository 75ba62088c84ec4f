import { fork, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import { HttpError } from '../../platform/http/http-error';
import type { Picture, Source } from './encode-picture';
import type { EncoderAnswer, EncoderTask } from './picture-encoder';

/** Otherwise glibc keeps each thread's freed pixels, and memory adds up. It is read only at a process's start. */
const GIVE_MEMORY_BACK = { MALLOC_MMAP_THRESHOLD_: String(128 * 1024) };

const waiting = new Map<number, { resolve(picture: Picture): void; reject(error: Error): void }>();
let encoder: ChildProcess | undefined;
let lastId = 0;

function startEncoder(): ChildProcess {
  const child = fork(path.join(__dirname, 'picture-encoder.js'), {
    env: { ...process.env, ...GIVE_MEMORY_BACK },
    execArgv: [],
    serialization: 'advanced',
  });
  child.on('message', (answer: EncoderAnswer) => {
    const task = waiting.get(answer.id);
    waiting.delete(answer.id);
    if (waiting.size === 0) child.channel?.unref();
    if ('picture' in answer) task?.resolve(answer.picture);
    else task?.reject(new Error(answer.fault));
  });

  function giveUp(): void {
    if (encoder !== child) return;
    encoder = undefined;
    for (const { reject } of waiting.values())
      reject(new HttpError(503, 'The image could not be processed just now. Please try again.'));
    waiting.clear();
  }
  child.on('error', giveUp).on('disconnect', giveUp).unref();
  return child;
}

/** Encodes in a process beside the server, so a decoder that crashes costs only the pictures in hand. */
export function encodePicture(source: Source, type: string, logo?: Buffer): Promise<Picture> {
  const task: EncoderTask = { id: ++lastId, source, type, logo };
  return new Promise((resolve, reject) => {
    encoder ??= startEncoder();
    waiting.set(task.id, { resolve, reject });
    encoder.channel?.ref();
    encoder.send(task);
  });
}
