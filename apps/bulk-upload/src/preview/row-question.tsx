import { useFormat } from '@agent-panel/ui/core';
import { Alert, Radio } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props<Answer> {
  question: string;
  /** How many rows do not say. */
  rows: number;
  choices: { value: Answer; label: string }[];
  answer?: Answer;
  onAnswer(answer: Answer): void;
}

/** Asked once for all the rows that do not say. Nothing is chosen at first: a price alone does not tell. */
export function RowQuestion<Answer extends string | number>({
  question,
  rows,
  choices,
  answer,
  onAnswer,
}: Props<Answer>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (rows === 0) return null;
  return (
    <Alert
      type={answer ? 'info' : 'warning'}
      showIcon
      title={`${question} ${t('Rows that do not say: {{rows}}.', { rows: format.number(rows) })}`}
      description={
        <Radio.Group
          aria-label={question}
          value={answer ?? null}
          options={choices}
          onChange={({ target }) => onAnswer(target.value as Answer)}
        />
      }
    />
  );
}
