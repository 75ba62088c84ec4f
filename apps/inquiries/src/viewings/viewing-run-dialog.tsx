import { USUAL_VIEWING_MINUTES } from '@agent-panel/domain/leads';
import { formatDate, FormDialog, NumberInput, readValue } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import {
  OverlapWarning,
  TimeField,
  toUtc,
  toWallClock,
  type WallClock,
} from '@agent-panel/ui/leads';
import { Form } from 'antd';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { morningIn } from '../tasks/due-times';
import { useBookViewingRunMutation } from './viewings-api';

interface Run {
  inquiryId: number;
  /** In the order of the visits. */
  listings: { id: number; name: string }[];
}

function Timetable({ inquiryId, listings }: Run): ReactNode {
  const { i18n } = useTranslation();
  const start = toUtc(Form.useWatch<WallClock | undefined>('startsAt'));
  const minutes = readValue(Form.useWatch<number | undefined>('minutes')) ?? 0;
  const between = readValue(Form.useWatch<number | undefined>('travelMinutes')) ?? 0;
  const timeOf = (index: number): string => {
    const time = dayjs(start).add(index * (minutes + between), 'minute');
    return time.isValid()
      ? formatDate(time.toISOString(), `${i18n.language}-AE`, { timeStyle: 'short' })
      : '';
  };
  return (
    <>
      <ol className={styles.rows}>
        {listings.map(({ id, name }, index) => (
          <li key={id}>
            <strong>{timeOf(index)}</strong>
            <bdi className={styles.words}>{name}</bdi>
          </li>
        ))}
      </ol>
      <OverlapWarning
        inquiryId={inquiryId}
        totalMinutes={listings.length * (minutes + between) - between}
      />
    </>
  );
}

export function ViewingRunDialog({
  onSaved,
  onClose,
  ...run
}: Run & { onSaved(): void; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const [book] = useBookViewingRunMutation();
  const listingIds = run.listings.map(({ id }) => id);
  return (
    <FormDialog<{ startsAt: WallClock; minutes: number; travelMinutes: number | null }>
      title={t('Book Back to Back')}
      description={t('In the order in which you ticked them. The client is not told.')}
      submitLabel={t('Save Viewings')}
      success={t('Viewings booked: {{total}}', { total: listingIds.length })}
      initialValues={{
        startsAt: toWallClock(morningIn(1)),
        minutes: USUAL_VIEWING_MINUTES,
        travelMinutes: 0,
      }}
      send={({ startsAt, minutes, travelMinutes }) =>
        book({
          id: run.inquiryId,
          body: {
            startsAt: toUtc(startsAt),
            minutes,
            travelMinutes: travelMinutes ?? 0,
            listingIds,
          },
        }).unwrap()
      }
      onSaved={onSaved}
      onClose={onClose}
    >
      <TimeField name="startsAt" label={t('Start time')} />
      <div className={styles.pair}>
        <Form.Item required name="minutes" label={t('Minutes each')}>
          <NumberInput kind="count" />
        </Form.Item>
        <Form.Item name="travelMinutes" label={t('Minutes between')}>
          <NumberInput kind="count" />
        </Form.Item>
      </div>
      <Timetable {...run} />
    </FormDialog>
  );
}
