import { REFERENCE_LISTS } from '@agent-panel/domain/core';
import { useFormat } from '@agent-panel/ui/core';
import { SOURCE_LABELS } from '@agent-panel/ui/leads';
import {
  LEAD_COLUMNS,
  NO_CHOICE,
  type LeadColumn,
  type LeadImportResult,
  type LeadReadOptions,
} from '@agent-panel/validation/import';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../import/column-matcher.module.css';
import { STAGE_LABELS, STATUS_LABELS } from './kind-words';

type Answers = NonNullable<LeadReadOptions['answers']>;

interface Props extends Pick<LeadImportResult, 'questions' | 'members' | 'sources'> {
  answers: Answers;
  onChange(answers: Answers): void;
}

/** What becomes of a value that nobody answers for. In English. */
const UNANSWERED: Partial<Record<LeadColumn, string>> = {
  source: 'Add it as a source',
  agentEmail: 'Unassigned',
  type: 'Keep it as a note',
  purpose: 'Go by the budget',
};

export function ValueQuestions({
  questions,
  members,
  sources,
  answers,
  onChange,
}: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const labelled = (labels: Record<string, string>) =>
    Object.entries(labels).map(([value, label]) => ({ value, label: t(label) }));
  const choices: Partial<Record<LeadColumn, { value: string; label: string }[]>> = {
    status: labelled(STATUS_LABELS),
    stage: labelled(STAGE_LABELS),
    dealKind: labelled({ resale: 'Resale', 'off-plan': 'Off-plan', lease: 'Lease' }),
    purpose: labelled({ buy: 'To buy', rent: 'To rent' }),
    type: REFERENCE_LISTS.propertyCategories.map(({ id, name }) => ({
      value: String(id),
      label: t(name),
    })),
    source: [...labelled(SOURCE_LABELS), ...sources.map((name) => ({ value: name, label: name }))],
    agentEmail: [
      ...members.map(({ id, name }) => ({ value: String(id), label: name })),
      { value: NO_CHOICE, label: t('Unassigned') },
    ],
  };
  return (
    <>
      <h3 className={styles.title}>{t('What do these values mean?')}</h3>
      <div className={styles.fields}>
        {questions.map(({ column, value, rows, isRequired }, at) => {
          const answer = answers[column]?.[value] || undefined;
          return (
            <div key={column + value} className={styles.field}>
              <label htmlFor={`question-${at}`}>
                {t(LEAD_COLUMNS[column])}: <bdi>{value || t('Not in this file')}</bdi>
              </label>
              <Select
                id={`question-${at}`}
                allowClear
                showSearch={{ optionFilterProp: 'label' }}
                status={isRequired && !answer ? 'warning' : undefined}
                placeholder={t(UNANSWERED[column] ?? 'Choose one')}
                value={answer}
                options={choices[column]}
                onChange={(next = '') =>
                  onChange({ ...answers, [column]: { ...answers[column], [value]: next } })
                }
              />
              <span className={styles.example}>
                {t('Rows: {{number}}', { number: format.number(rows) })}
              </span>
            </div>
          );
        })}
      </div>
    </>
  );
}
