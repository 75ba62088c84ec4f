import { useHost } from '@agent-panel/remote-kit';
import {
  DecisionButton,
  EmptyState,
  PagedList,
  Tag,
  useAction,
  usePageParam,
} from '@agent-panel/ui/core';
import { ReachButtons, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { CallToMake } from '@agent-panel/validation/deals';
import { PhoneOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGE_SIZE } from '../inquiries-api';
import { useCallsQuery, useMarkCallMutation } from './buyers-api';

function CallRow({ call, onDone }: { call: CallToMake; onDone(): void }): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();
  const aed = useAed();
  const { inquiryId, name, phone, email, cause, listingId, listingName, amount } = call;
  const address = `${location.origin}/property/${listingId}`;
  return (
    <li>
      <button
        type="button"
        className={styles.words}
        onClick={() => navigation.openSection('inquiries', { open: inquiryId })}
      >
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <bdi className={styles.quiet}>{listingName}</bdi>
        <Tag color={cause === 'new' ? undefined : 'success'}>
          {cause === 'new' ? t('New stock') : t('Now {{price}}', { price: aed(amount) })}
        </Tag>
      </button>
      <ReachButtons
        name={name}
        phone={phone}
        email={email}
        inquiryId={inquiryId}
        greeting={`${t('This fits what you are looking for:')} ${address}`}
      />
      <DecisionButton aria-label={t('Done with {{name}}', { name })} onClick={onDone}>
        {t('Done')}
      </DecisionButton>
    </li>
  );
}

export function CallList(): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [page, setPage] = usePageParam();
  const query = useCallsQuery({ page, size: PAGE_SIZE });
  const [markCall] = useMarkCallMutation();
  const [lastDone, setLastDone] = useState<CallToMake>();

  const mark = (call: CallToMake, isDone: boolean): Promise<boolean> =>
    act(() => markCall({ id: call.id, isDone }), {
      onDone: () => setLastDone(isDone ? call : undefined),
    });

  return (
    <>
      <PagedList
        query={query}
        onPage={setPage}
        empty={
          <EmptyState
            icon={<PhoneOutlined />}
            title={t('Nobody to call')}
            description={t(
              'Add a requirement to a lead, and they appear here when new stock or a lower price fits it.',
            )}
          />
        }
      >
        {(calls) => (
          <div className={styles.box}>
            <ul className={styles.rows}>
              {calls.map((call) => (
                <CallRow key={call.id} call={call} onDone={() => mark(call, true)} />
              ))}
            </ul>
          </div>
        )}
      </PagedList>
      {lastDone && (
        <Alert
          className={styles.undo}
          type="success"
          title={t('Done with {{name}}', { name: lastDone.name })}
          action={
            <Button size="small" onClick={() => mark(lastDone, false)}>
              {t('Undo')}
            </Button>
          }
        />
      )}
    </>
  );
}
