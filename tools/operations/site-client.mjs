import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { SERVER } from '../setup/run.mjs';

export const AGENT = { email: 'agent@example.com', password: 'demo-password' };

export const listing = (name, fields) => ({
  name,
  amount: 900_000,
  address: 'Mirdif',
  description: '<p>Bright</p>',
  ...fields,
});

export function scratchFolder(test) {
  const folder = mkdtempSync(path.join(tmpdir(), 'agent-panel-operations-'));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs the `agent-panel` command to its end. */
export function command(args, variables) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [SERVER, ...args],
      { env: { PATH: process.env.PATH, ...variables } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export const addAgent = (variables) =>
  command(['user', 'add', AGENT.email, '--name', 'Test Agent'], {
    ...variables,
    NEW_PASSWORD: AGENT.password,
  });

/** `call('POST /api/property', body)` resolves to `{ status, body, headers }`, and rejects if no answer comes. */
export function client(url, token) {
  return async (route, body, headers = {}) => {
    const [, method, address] = /^(\w+) (.*)$/.exec(route);
    const isJson = body !== undefined && !(body instanceof FormData);
    const answer = await fetch(url + address, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
      signal: AbortSignal.timeout(120_000),
    });
    const content = answer.headers.get('content-type')?.includes('json')
      ? answer.json()
      : answer.text();
    return { status: answer.status, body: await content, headers: answer.headers };
  };
}

export async function signIn(url, account = AGENT) {
  return (await client(url)('POST /api/auth/signin', account)).body.token;
}

export function fileForm(bytes, name, fields = {}) {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.append(field, value);
  form.append('file', new File([bytes], name));
  return form;
}

export async function photoForm() {
  return fileForm(
    await sharp({ create: { width: 300, height: 200, channels: 3, background: '#3b82a6' } })
      .jpeg()
      .toBuffer(),
    'photo.jpg',
  );
}

/** Every property that the filter matches. */
export async function searchAll(call, search) {
  const found = [];
  for (let page = 0; ; page += 1) {
    const { body } = await call(
      `GET /api/property/search?${new URLSearchParams({ search, page, size: 200 })}`,
    );
    found.push(...body.content);
    if (body.last) return found;
  }
}

/** The processes that a server has started. Only Linux lists them. */
export const childrenOf = (pid) =>
  (readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []).map(Number);
