import { isPendingInquiry } from '@agent-panel/domain';
import { useFormat } from '@agent-panel/ui';
import type { Inquiry } from '@agent-panel/validation';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './inquiries.module.css';

const MINUTE_MS = 60_000;

function duration(minutes: number, language: string): string {
  const say = (amount: number, unit: string): string =>
    Math.floor(amount).toLocaleString(`${language}-AE`, {
      style: 'unit',
      unit,
      unitDisplay: 'long',
    });
  if (minutes < 60) return say(Math.max(minutes, 1), 'minute');
  return minutes < 48 * 60 ? say(minutes / 60, 'hour') : say(minutes / (24 * 60), 'day');
}

/** When an inquiry came, and while it is pending, how long it has waited. */
export function ReceivedTime({ inquiry }: { inquiry: Inquiry }): ReactNode {
  const { t, i18n } = useTranslation();
  const format = useFormat();
  const [now, setNow] = useState(Date.now);

  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);

  const time = duration((now - Date.parse(inquiry.createdAt)) / MINUTE_MS, i18n.language);
  return (
    <div className={styles.received}>
      {isPendingInquiry(inquiry.status) && <div>{t('Waiting {{time}}', { time })}</div>}
      <time className={styles.quiet} dateTime={inquiry.createdAt}>
        {format.dateTime(inquiry.createdAt)}
      </time>
    </div>
  );
}
