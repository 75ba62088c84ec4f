import { SHARED_WITH_APP } from '@agent-panel/remote-kit';

export type Shared = { text: string } | { chat: File };

/** What was left longer may be another person's, who did not sign in. */
const FRESH_MS = 10 * 60_000;

async function read(stored: Response): Promise<Shared | null> {
  if (Date.now() - Date.parse(stored.headers.get('shared-at') ?? '') > FRESH_MS) return null;
  const form = await stored.formData();
  const files = form
    .getAll('file')
    .filter((file): file is File => file instanceof File && file.size > 0);
  const card = files.find(({ name, type }) => /\.vcf$/i.test(name) || type.includes('vcard'));
  const chat =
    files.find(({ name }) => /\.(txt|zip)$/i.test(name)) ?? (card ? undefined : files[0]);
  if (chat) return { chat };
  const text = card
    ? await card.text()
    : ['title', 'text', 'url']
        .map((name) => form.get(name))
        .filter(Boolean)
        .join('\n');
  return text ? { text } : null;
}

/** Takes what the shell's worker kept, so that nothing of it stays in the browser. */
export async function takeShared(): Promise<Shared | null> {
  if (!('caches' in window)) return null;
  try {
    const stored = await caches.match(SHARED_WITH_APP);
    return stored ? await read(stored) : null;
  } catch {
    return null;
  } finally {
    await caches.delete(SHARED_WITH_APP);
  }
}
