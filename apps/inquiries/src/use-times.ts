import { formatDate, formatNumber } from '@agent-panel/ui/core';
import dayjs from 'dayjs';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

const MINUTE_MS = 60_000;

interface Times {
  /** "3 hours" */
  duration(minutes: number): string;
  /** The duration from a time until now. */
  since(time: string): string;
  /** "Today, 4:30 PM", or with the date if it is further off than tomorrow. */
  dayAndTime(time: string): string;
  /** "14 Mar", of a calendar day as it is written. */
  shortDay(day: string): string;
  isPast(time: string): boolean;
}

/** Times as they stand to the present minute, in the user's zone. */
export function useTimes(): Times {
  const { t, i18n } = useTranslation();
  const locale = `${i18n.language}-AE`;
  const [now, setNow] = useState(Date.now);

  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);

  function duration(minutes: number): string {
    const say = (amount: number, unit: string): string =>
      formatNumber(Math.floor(amount), locale, { style: 'unit', unit, unitDisplay: 'long' });
    if (minutes < 60) return say(Math.max(minutes, 1), 'minute');
    return minutes < 48 * 60 ? say(minutes / 60, 'hour') : say(minutes / (24 * 60), 'day');
  }

  function dayAndTime(iso: string): string {
    const date = new Date(iso);
    const time = formatDate(iso, locale, { timeStyle: 'short' });
    const today = dayjs(now);
    if (today.isSame(date, 'day')) return t('Today, {{time}}', { time });
    if (today.add(1, 'day').isSame(date, 'day')) return t('Tomorrow, {{time}}', { time });
    return formatDate(iso, locale, {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      year: today.isSame(date, 'year') ? undefined : 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    });
  }

  return {
    duration,
    dayAndTime,
    since: (time) => duration((now - Date.parse(time)) / MINUTE_MS),
    shortDay: (day) => formatDate(day, locale, { day: 'numeric', month: 'short', timeZone: 'UTC' }),
    isPast: (time) => Date.parse(time) < now,
  };
}
