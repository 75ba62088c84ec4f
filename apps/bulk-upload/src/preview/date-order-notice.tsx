import { useFormat } from '@agent-panel/ui/core';
import type { DateOrder } from '@agent-panel/validation/import';
import { Alert, Radio } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '../reading/file-session';

interface Props {
  dates: Preview['dates'];
  /** Nothing is then chosen for the agent. */
  needsAnswer: boolean;
  onChange(order: DateOrder): void;
}

/** For a file of both kinds in which no date has two readings. */
const ANY_DATE = { cell: '4/2/2026', 'month-first': '2026-04-02', 'day-first': '2026-02-04' };

/** Shown where the file's own dates do not settle their order. */
export function DateOrderNotice({ dates, needsAnswer, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { basis, order, isChosen, example = ANY_DATE } = dates;
  if (basis !== 'open' && basis !== 'mixed') return null;
  const question = t('What does {{date}} mean in this file?', { date: example.cell });
  const readAs = (reading: DateOrder): { date: string } => ({
    date: format.date(example[reading]),
  });
  const isAssumed = basis === 'open' && !needsAnswer;
  const cause =
    basis === 'open' ? t('Its dates can be read either way.') : t('It has dates of both kinds.');
  return (
    <Alert
      type={isAssumed ? 'info' : 'warning'}
      showIcon
      title={`${question} ${cause}`}
      description={
        <Radio.Group
          aria-label={question}
          value={isAssumed || isChosen ? order : null}
          options={[
            { value: 'month-first', label: t('{{date}} (month first)', readAs('month-first')) },
            { value: 'day-first', label: t('{{date}} (day first)', readAs('day-first')) },
          ]}
          onChange={({ target }) => onChange(target.value as DateOrder)}
        />
      }
    />
  );
}
