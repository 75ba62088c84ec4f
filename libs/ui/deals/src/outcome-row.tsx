import { CONTACT_OUTCOMES, type ContactOutcome } from '@agent-panel/domain/leads';
import { useFormat } from '@agent-panel/ui/core';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CONTACT_OUTCOME_LABELS } from './contact-log';
import styles from './records.module.css';

export function OutcomeRow({
  name,
  onChoose,
}: {
  name: string;
  onChoose(outcome: ContactOutcome): void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <span
      role="group"
      className={styles.outcomes}
      aria-label={t('How did it go with {{name}}?', { name })}
    >
      {CONTACT_OUTCOMES.map((outcome) => (
        <Button key={outcome} onClick={() => onChoose(outcome)}>
          {t(CONTACT_OUTCOME_LABELS[outcome])}
        </Button>
      ))}
    </span>
  );
}

export interface Answer {
  outcome: ContactOutcome;
  /** Undefined until the server has answered. */
  followUpAt?: string | null;
}

export function GivenOutcome({
  answer: { outcome, followUpAt },
  onChange,
}: {
  answer: Answer;
  onChange(): void;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const next = followUpAt
    ? t('Next try: {{time}}', { time: format.dateTime(followUpAt) })
    : t('No more tries are planned');
  return (
    <span role="status" className={styles.outcomeGiven}>
      {t(CONTACT_OUTCOME_LABELS[outcome])}
      {outcome === 'no-answer' && followUpAt !== undefined && ` · ${next}`}
      <Button type="link" size="small" onClick={onChange}>
        {t('Change outcome')}
      </Button>
    </span>
  );
}
