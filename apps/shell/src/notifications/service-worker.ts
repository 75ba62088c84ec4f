import type { PushedAlert } from '@agent-panel/validation/core';

// It has no `fetch` handler and no storage, so it can neither hold back a release nor keep anyone's data.

interface Tab {
  url: string;
  focus(): Promise<unknown>;
  postMessage(alert: PushedAlert): void;
}

type Lasting<Members> = Members & { waitUntil(work: Promise<unknown>): void };

interface Events {
  install: object;
  push: Lasting<{ data: { json(): PushedAlert } }>;
  notificationclick: Lasting<{ notification: Notification }>;
}

/** TypeScript's types for a worker cannot be loaded beside those for a page. */
declare const self: {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name]) => void,
  ): void;
  clients: {
    matchAll(options: { type: 'window'; includeUncontrolled: true }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
};

/** An open dashboard goes there itself, so that it can ask about unsaved changes. */
async function open(alert: PushedAlert): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const [home] = alert.path.split('?');
  const tab = tabs.find(({ url }) => new URL(url).pathname === home);
  if (!tab) return self.clients.openWindow(alert.path);
  tab.postMessage(alert);
  return tab.focus();
}

self.addEventListener('install', () => void self.skipWaiting());

self.addEventListener('push', (event) => {
  const alert = event.data.json();
  const options = { body: alert.body, tag: String(alert.id), icon: '/static/app-icon-192.png' };
  event.waitUntil(self.registration.showNotification(alert.title, { ...options, data: alert }));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as PushedAlert));
});
