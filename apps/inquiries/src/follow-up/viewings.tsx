import { request, callTo } from '@agent-panel/api-client';
import { useCan, useHost } from '@agent-panel/remote-kit';
import { RowButton, Tag, useAction, useDownload } from '@agent-panel/ui/core';
import type { Viewing } from '@agent-panel/validation/leads';
import { CalendarOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTimes } from '../use-times';
import { ViewingDialog } from '../viewings/viewing-dialog';
import { useCancelViewingMutation } from '../viewings/viewings-api';
import styles from './follow-up.module.css';

function ViewingItem({ viewing, onChange }: { viewing: Viewing; onChange(): void }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { credentials } = useHost().session;
  const { pending, download } = useDownload();
  const [cancelViewing] = useCancelViewingMutation();
  const { id, startsAt, minutes, place, listingName, cancelledAt } = viewing;
  const worksLeads = useCan('change-leads');
  const time = useTimes().dayAndTime(startsAt);

  const saveFile = (): Promise<boolean> =>
    download(`viewing-${id}.ics`, () =>
      request(
        credentials,
        callTo('GET /api/viewings/{id}/calendar', { path: { id }, expect: 'blob' }),
      ),
    );

  const askToCancel = (): Promise<boolean> =>
    act(() => cancelViewing(id), {
      ask: {
        title: t('Cancel this viewing?'),
        content: time,
        okText: t('Yes, cancel it'),
        cancelText: t('Keep it'),
        isDanger: true,
      },
    });

  return (
    <li className={styles.viewing}>
      <Flex wrap justify="space-between" gap="small">
        <time className={styles.planned} dateTime={startsAt}>
          {time}
        </time>
        <Tag>{cancelledAt ? t('Cancelled') : t('{{minutes}} min', { minutes })}</Tag>
      </Flex>
      {listingName && <bdi className={styles.place}>{listingName}</bdi>}
      {place && <bdi className={styles.place}>{place}</bdi>}
      <Flex wrap gap="small">
        <Button
          size="small"
          icon={<CalendarOutlined aria-hidden />}
          loading={Boolean(pending)}
          onClick={saveFile}
        >
          {t('Calendar file')}
        </Button>
        {worksLeads && !cancelledAt && (
          <>
            <Button size="small" onClick={onChange}>
              {t('Change')}
            </Button>
            <Button size="small" onClick={askToCancel}>
              {t('Cancel viewing')}
            </Button>
          </>
        )}
      </Flex>
    </li>
  );
}

interface Props {
  inquiryId: number;
  viewings: Viewing[];
}

export function Viewings({ inquiryId, viewings }: Props): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState<{ viewing?: Viewing }>();
  const worksLeads = useCan('change-leads');
  if (!worksLeads && viewings.length === 0) return null;

  return (
    <section>
      <h2 className={styles.heading}>{t('Viewings')}</h2>
      {viewings.length > 0 && (
        <ul className={styles.viewings}>
          {viewings.map((viewing) => (
            <ViewingItem key={viewing.id} viewing={viewing} onChange={() => setOpen({ viewing })} />
          ))}
        </ul>
      )}
      {worksLeads && (
        <RowButton isSmall onClick={() => setOpen({})}>
          {t('Book a Viewing')}
        </RowButton>
      )}
      {open && (
        <ViewingDialog known={{ inquiryId, ...open.viewing }} onClose={() => setOpen(undefined)} />
      )}
    </section>
  );
}
