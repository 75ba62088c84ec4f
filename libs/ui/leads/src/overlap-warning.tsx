import { callTo, request } from '@agent-panel/api-client';
import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { useCan, useHost } from '@agent-panel/remote-kit';
import { readValue, useFormat } from '@agent-panel/ui/core';
import { Alert, Form } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toUtc, type WallClock } from './local-time';

interface Booked {
  id: number;
  name: string;
  startsAt: string;
}

interface Props {
  /** Whose agent's viewings count. */
  inquiryId: number | undefined;
  /** The one that is being moved. */
  viewingId?: number;
  /** For several in a row: how long they take together. */
  totalMinutes?: number;
}

/** For a form with `startsAt` and `minutes`. It warns and does not refuse, since two clients may view together. */
export function OverlapWarning({ inquiryId, viewingId, totalMinutes }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { credentials } = useHost().session;
  const from = toUtc(Form.useWatch<WallClock | undefined>('startsAt'));
  const length = readValue(Form.useWatch<number | undefined>('minutes')) ?? 0;
  const minutes = totalMinutes ?? length;
  const [found, setFound] = useState<Booked[] | 'unknown'>([]);
  const hasDiary = useCan('work-clients');

  useEffect(() => {
    if (
      !hasDiary ||
      !inquiryId ||
      !from.startsWith('20') ||
      minutes < 1 ||
      minutes > LEAD_LIMITS.longestViewing
    )
      return;
    const until = new Date(Date.parse(from) + minutes * 60_000).toISOString();
    const asking = new AbortController();
    const call = callTo('GET /api/viewings', {
      params: { from, until, agentOf: inquiryId },
      signal: asking.signal,
    });
    request<Booked[]>(credentials, call).then(
      setFound,
      () => asking.signal.aborted || setFound('unknown'),
    );
    return () => {
      asking.abort();
      setFound([]);
    };
  }, [credentials, from, hasDiary, inquiryId, minutes]);

  if (found === 'unknown')
    return <Alert showIcon type="info" title={t('Overlaps could not be checked.')} />;
  const others = found.filter(({ id }) => id !== viewingId);
  if (others.length === 0) return null;
  return (
    <Alert
      showIcon
      type="warning"
      title={t('This overlaps another viewing')}
      description={others.map(({ id, name, startsAt }) => (
        <div key={id}>
          <bdi>{name}</bdi> · {format.dateTime(startsAt)}
        </div>
      ))}
    />
  );
}
