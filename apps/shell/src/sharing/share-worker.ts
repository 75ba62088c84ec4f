import type { SHARED_WITH_APP } from '@agent-panel/remote-kit';

// Its scope is this one address, so no page or release passes through it.
const KEPT_AS: typeof SHARED_WITH_APP = '/share-target/';

/** TypeScript's types for a worker cannot be loaded beside those for a page. */
declare const self: {
  skipWaiting(): Promise<void>;
  addEventListener(
    name: 'install' | 'fetch',
    listener: (event: { request: Request; respondWith(answer: Promise<Response>): void }) => void,
  ): void;
};

/** A share carries no sign-in, so it waits in the browser for the dashboard. */
async function keep(request: Request): Promise<Response> {
  const shared = new Response(await request.formData(), {
    headers: { 'shared-at': new Date().toISOString() },
  });
  await (await caches.open(KEPT_AS)).put(KEPT_AS, shared);
  return Response.redirect('/dashboard?section=inquiries&shared=1', 303);
}

self.addEventListener('install', () => void self.skipWaiting());

self.addEventListener('fetch', (event) => {
  if (event.request.method === 'POST') event.respondWith(keep(event.request));
});
