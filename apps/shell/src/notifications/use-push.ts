import { useSteadyHost } from '@agent-panel/remote-kit';
import { useEffect, useState } from 'react';
import { events } from '../host/events';
import { useSaveProfileMutation } from '../workspace/shell-api';
import { canPush, startPush, stopPush } from './web-push';

export interface Push {
  state: 'unsupported' | 'off' | 'blocked' | 'failed' | 'on';
  /** A browser asks for the permission only after a click. */
  turnOn(): Promise<void>;
}

export const popUpPermission = (): NotificationPermission =>
  'Notification' in window ? Notification.permission : 'denied';

/** Keeps this browser subscribed for as long as its account wants pushes and it allows them. */
export function usePush(isWanted: boolean): Push {
  const { credentials } = useSteadyHost().session;
  const [saveProfile] = useSaveProfileMutation();
  const [attempt, setAttempt] = useState(() => ({ permission: popUpPermission() }));
  const [failed, setFailed] = useState<typeof attempt>();
  const isOn = isWanted && attempt.permission === 'granted';

  useEffect(() => {
    if (!canPush()) return;
    (isOn ? startPush(credentials) : stopPush()).catch(() => setFailed(attempt));
  }, [isOn, credentials, attempt]);

  async function turnOn(): Promise<void> {
    const next = { permission: await Notification.requestPermission() };
    setAttempt(next);
    if (next.permission !== 'granted' || isWanted) return;
    const { error } = await saveProfile({ pushNotifications: true });
    if (error) setFailed(next);
    else events.emit('profile.changed');
  }

  function state(): Push['state'] {
    if (!canPush()) return 'unsupported';
    if (attempt.permission === 'denied') return 'blocked';
    if (failed === attempt) return 'failed';
    return isOn ? 'on' : 'off';
  }

  return { state: state(), turnOn };
}
