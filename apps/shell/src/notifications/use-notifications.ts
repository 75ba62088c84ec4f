import type {
  AgentNotification,
  NotificationFeed,
  PushedAlert,
} from '@agent-panel/validation/core';
import type { Profile } from '@agent-panel/validation/agents';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { NavigateFunction } from 'react-router-dom';
import { events } from '../host/events';
import { useMarkReadMutation, useNotificationsQuery } from '../workspace/shell-api';
import { popUpPermission } from './use-push';

const POLL_MS = 20_000;
/** Of a burst, such as a bulk approval, only the newest pop up. The bell has them all. */
const MAX_POP_UPS = 3;

export interface Notifications {
  feed: NotificationFeed | undefined;
  error: unknown;
  retry(): void;
  open(notification: AgentNotification): void;
}

export function useNotifications(
  { pushNotifications, dnd }: Profile,
  navigate: NavigateFunction,
): Notifications {
  const { i18n } = useTranslation();
  const {
    data: feed,
    error,
    refetch,
  } = useNotificationsQuery(i18n.language, { pollingInterval: POLL_MS });
  const [markRead] = useMarkReadMutation();
  const newestSeen = useRef<number>(undefined);

  function open(notification: Pick<AgentNotification, 'id' | 'link'>): void {
    void markRead(notification.id);
    void navigate({ search: notification.link });
  }

  function popUp(notification: AgentNotification): void {
    try {
      // The tag keeps several tabs, and a push, from each showing it.
      const shown = new Notification(notification.title, {
        body: notification.detail ?? '',
        tag: String(notification.id),
      });
      shown.onclick = () => {
        focus();
        open(notification);
      };
    } catch {
      // Chrome on Android grants the permission, yet refuses the constructor. There the push shows it.
    }
  }

  const announce = useEffectEvent((arrived: AgentNotification[]) => {
    events.emit('listings.changed');
    events.emit('leads.changed');
    if (pushNotifications && !dnd && popUpPermission() === 'granted')
      arrived.slice(0, MAX_POP_UPS).forEach(popUp);
  });

  useEffect(() => {
    if (!feed) return;
    const arrived = feed.latest.filter(({ id }) => id > (newestSeen.current ?? Infinity));
    newestSeen.current = feed.latest[0]?.id ?? 0;
    if (arrived.length > 0) announce(arrived);
  }, [feed]);

  const openPushed = useEffectEvent(({ data: { id, path } }: MessageEvent<PushedAlert>) =>
    open({ id, link: new URL(path, location.href).search }),
  );

  useEffect(() => {
    if (!('serviceWorker' in navigator)) return;
    const listener = (event: MessageEvent<PushedAlert>): void => openPushed(event);
    navigator.serviceWorker.addEventListener('message', listener);
    return () => navigator.serviceWorker.removeEventListener('message', listener);
  }, []);

  return { feed, error, retry: refetch, open };
}
