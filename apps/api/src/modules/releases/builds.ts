import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { phrase, type Message } from '@agent-panel/domain/core';
import * as z from 'zod';
import { HttpError } from '../../platform/http/http-error';
import { diskStore } from '../../platform/storage/disk-store';
import { RELEASES_FOLDER, type FileStore } from '../../platform/storage/file-store';
import { builtManifest, type Manifest } from './release-store';

export const MANIFEST = 'release.json';
export const BUILD_LIMITS = { files: 1000, megabytes: 50, manifestKilobytes: 100 };

/** A path inside a build. No part starts with a dot, so none leads out of it. */
export const BUILT_FILE = /^([\w-][\w.-]{0,100}\/){0,5}[\w-]{1,100}(\.\w{1,40}){1,8}$/;

/** For diagnosis alone: it is never served, and is no part of a build's hash. */
export const isSourceMap = (file: string): boolean => /\.map(\.|$)/i.test(file);

export type BuiltFiles = Map<string, Buffer>;

export function parseManifest(text: string, where: string): Manifest {
  const refuse = (reason: Message): HttpError =>
    new HttpError(
      400,
      phrase('{{where}} is not a release manifest. {{reason}}', { where, reason: phrase(reason) }),
    );
  if (text.length > BUILD_LIMITS.manifestKilobytes * 1000)
    throw refuse(phrase('It is larger than {{manifestKilobytes}} kB.', BUILD_LIMITS));
  try {
    return builtManifest.parse(JSON.parse(text));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw refuse(reason.replace(/\s+/g, ' '));
  }
}

function requireWhole(has: (file: string) => boolean, where: Message): void {
  const missing = [MANIFEST, 'remote-entry.js'].find((file) => !has(file));
  if (missing)
    throw new HttpError(
      400,
      phrase('{{where}} is not a built remote: it has no {{missing}}.', { where, missing }),
    );
}

export function manifestAmong(files: BuiltFiles): Manifest {
  requireWhole((file) => files.has(file), phrase('The upload'));
  return parseManifest(String(files.get(MANIFEST)), MANIFEST);
}

export async function manifestIn(folder: string): Promise<Manifest> {
  requireWhole((file) => existsSync(path.join(folder, file)), folder);
  const file = path.join(folder, MANIFEST);
  return parseManifest(await readFile(file, 'utf8'), file);
}

/** Hidden files, such as `.DS_Store`, are no part of a build. */
export async function readBuild(folder: string): Promise<BuiltFiles> {
  await manifestIn(folder);
  const files: BuiltFiles = new Map();
  for (const file of await diskStore(folder).list('.'))
    if (!/(^|\/)\./.test(file)) files.set(file, await readFile(path.join(folder, file)));
  return files;
}

export const folderOf = ({ name, hash }: Pick<Manifest, 'name' | 'hash'>): string =>
  `${RELEASES_FOLDER}/${name}/${hash}`;

export async function storeBuild(
  store: FileStore,
  manifest: Manifest,
  files: BuiltFiles,
): Promise<void> {
  for (const [file, bytes] of files) await store.write(`${folderOf(manifest)}/${file}`, bytes);
}

/** Browsers keep a release's files for good, so other content needs another hash. */
export async function requireUnchanged(
  store: FileStore,
  manifest: Manifest,
  files: BuiltFiles,
): Promise<void> {
  const { name, hash } = manifest;
  const folder = folderOf(manifest);
  for (const key of await store.list(folder)) {
    const file = key.slice(folder.length + 1);
    const sent = !isSourceMap(file) && files.get(file);
    if (sent && (await store.read(key))?.equals(sent) === false)
      throw new HttpError(
        409,
        phrase('{{name}} {{hash}} was published with another {{file}}. Build it again.', {
          name,
          hash,
          file,
        }),
      );
  }
}
