import { FormDialog, RowButton, useAction } from '@agent-panel/ui/core';
import { TimeField, toUtc, toWallClock, type WallClock } from '@agent-panel/ui/leads';
import type { Inquiry } from '@agent-panel/validation/leads';
import { Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetFollowUpMutation } from '../leads-api';
import { morningIn } from '../tasks/due-times';
import { useTimes } from '../use-times';
import styles from './follow-up.module.css';

export function FollowUp({ inquiry: { id, followUpAt } }: { inquiry: Inquiry }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { dayAndTime, isPast } = useTimes();
  const [setFollowUp] = useSetFollowUpMutation();
  const [isPicking, setIsPicking] = useState(false);

  const set = (time: string | null): Promise<boolean> =>
    act(() => setFollowUp({ id, followUpAt: time }));

  return (
    <section>
      <h2 className={styles.heading}>{t('Next follow-up')}</h2>
      {followUpAt && (
        <p className={isPast(followUpAt) ? styles.overdue : styles.planned}>
          {isPast(followUpAt)
            ? t('Overdue: {{time}}', { time: dayAndTime(followUpAt) })
            : dayAndTime(followUpAt)}
        </p>
      )}
      <Flex wrap gap="small">
        <RowButton isSmall onClick={() => set(morningIn(1))}>
          {t('Tomorrow')}
        </RowButton>
        <RowButton isSmall onClick={() => set(morningIn(7))}>
          {t('In a week')}
        </RowButton>
        <RowButton isSmall onClick={() => setIsPicking(true)}>
          {t('Pick a time')}
        </RowButton>
        {followUpAt && (
          <RowButton isSmall onClick={() => set(null)}>
            {t('Done')}
          </RowButton>
        )}
      </Flex>
      {isPicking && (
        <FormDialog<{ followUpAt: WallClock }>
          title={t('Set a Follow-up')}
          description={t('From that day on it is listed as due, until you mark it as done.')}
          submitLabel={t('Save')}
          success={t('Follow-up set')}
          initialValues={{ followUpAt: toWallClock(followUpAt ?? morningIn(1)) }}
          send={(values) => setFollowUp({ id, followUpAt: toUtc(values.followUpAt) }).unwrap()}
          onClose={() => setIsPicking(false)}
        >
          <TimeField name="followUpAt" label={t('Follow-up time')} />
        </FormDialog>
      )}
    </section>
  );
}
