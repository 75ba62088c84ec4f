import { useFormat } from '@agent-panel/ui/core';
import { Alert, Radio } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  /** How many rows do not say. */
  rows: number;
  answer?: number;
  onAnswer(saleTypeId: number): void;
}

/** Nothing is chosen at first: a price alone does not tell. */
export function SaleTypeQuestion({ rows, answer, onAnswer }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (rows === 0) return null;
  const question = t('Are these for sale or for rent?');
  return (
    <Alert
      type={answer ? 'info' : 'warning'}
      showIcon
      title={`${question} ${t('Rows that do not say: {{rows}}.', { rows: format.number(rows) })}`}
      description={
        <Radio.Group
          aria-label={question}
          value={answer ?? null}
          options={[
            { value: 1, label: t('For sale') },
            { value: 2, label: t('For rent') },
          ]}
          onChange={({ target }) => onAnswer(target.value as number)}
        />
      }
    />
  );
}
