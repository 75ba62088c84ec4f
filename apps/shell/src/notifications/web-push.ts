import { callTo, request, type Credentials } from '@agent-panel/api-client';
import type { PushSubscriptionInput } from '@agent-panel/validation/core';

/** A page on plain HTTP has none of this, and an iPhone only once the app is on its home screen. */
export const canPush = (): boolean => 'serviceWorker' in navigator && 'PushManager' in window;

const base64Url = (bytes: ArrayBuffer | null): string =>
  btoa(String.fromCharCode(...new Uint8Array(bytes ?? [])))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** Ties this browser to the present sign-in. It needs the permission. */
export async function startPush(credentials: Credentials): Promise<void> {
  await navigator.serviceWorker.register(new URL('./service-worker.ts', import.meta.url), {
    scope: '/',
  });
  const { pushManager } = await navigator.serviceWorker.ready;
  const { publicKey } = await request<{ publicKey: string }>(
    credentials,
    callTo('GET /api/notifications/push-key'),
  );
  // A site that was set up afresh has another key.
  const earlier = await pushManager.getSubscription();
  if (earlier && base64Url(earlier.options.applicationServerKey) !== publicKey)
    await earlier.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  const body = subscription.toJSON() as PushSubscriptionInput;
  await request(credentials, callTo('PUT /api/notifications/push-subscription', { body }));
}

/** Also takes away what is on show, which can name a client. */
export async function stopPush(): Promise<void> {
  const registration = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  if (!registration) return;
  for (const shown of await registration.getNotifications()) shown.close();
  await (await registration.pushManager.getSubscription())?.unsubscribe();
}
