import type { ScreeningState } from '@agent-panel/domain/deals';
import { Tag, useFormat } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { ListMatch, ListStatus } from '@agent-panel/validation/deals';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LIST_LABELS } from './compliance-labels';

const RESULTS = {
  'no-list': ['warning', 'Not screened: no sanctions list is loaded.'],
  incomplete: ['warning', 'The screening is not complete.'],
  held: ['error', 'On hold until a manager has looked at it. Do not tell the client.'],
  clear: ['success', 'Clear: nobody is on the lists.'],
} as const;

const LIST_STATES: Record<ListStatus['state'], string> = {
  missing: 'Not loaded',
  short: 'Looks cut short',
  old: 'Out of date',
  current: 'Up to date',
};

export function ScreeningResult({ state }: { state: ScreeningState }): ReactNode {
  const { t } = useTranslation();
  const [type, words] = RESULTS[state];
  return <Alert showIcon type={type} title={t(words)} />;
}

export function ListLine({
  list: { source, state, entries, issuedOn },
}: {
  list: ListStatus;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <>
      <span className={styles.words}>
        {t(LIST_LABELS[source])}
        {issuedOn && (
          <span className={styles.quiet}>
            {t('Of {{day}}. Entries: {{entries, number}}', { day: format.date(issuedOn), entries })}
          </span>
        )}
      </span>
      <Tag color={state === 'current' ? 'success' : 'warning'}>{t(LIST_STATES[state])}</Tag>
    </>
  );
}

export function MatchLines({
  match: { source, reference, name, matchedName, details },
}: {
  match: ListMatch;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <span>
        {t(LIST_LABELS[source])}: <bdi>{name}</bdi>{' '}
        {reference !== name && <bdi className={styles.quiet}>{reference}</bdi>}
      </span>
      {matchedName !== name && (
        <span className={styles.quiet}>{t('Also known as {{name}}', { name: matchedName })}</span>
      )}
      <bdi className={styles.quiet}>{details}</bdi>
    </>
  );
}

export function NotAdvice(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.quiet}>
      {t(
        'This helps you keep your records. It is not legal advice, and it files nothing with any authority.',
      )}
    </p>
  );
}
