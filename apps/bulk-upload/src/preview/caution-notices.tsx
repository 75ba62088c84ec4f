import { useFormat } from '@agent-panel/ui/core';
import type { ReadOptions } from '@agent-panel/validation/import';
import { Alert, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '../reading/file-session';

interface Props {
  cautions: Preview['cautions'];
  options: ReadOptions;
  onChange(changes: ReadOptions): void;
}

/** Rows that the agent may not want, each kind with its switch. */
export function CautionNotices({ cautions, options, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { hidden, outdated, deleted, similar, 'same-unit': sameUnits } = cautions;
  const notices = [
    {
      option: 'includeOutdatedRows',
      rows: outdated + deleted,
      title: t('Rows whose listing was changed or deleted after this export: {{number}}.', {
        number: format.number(outdated + deleted),
      }),
      label: t('Upload them anyway, over the newer changes'),
    },
    {
      option: 'includeHiddenRows',
      rows: hidden,
      title: t('Rows that are hidden in the workbook: {{number}}.', {
        number: format.number(hidden),
      }),
      label: t('Include the hidden rows'),
    },
    {
      option: 'skipSimilarRows',
      rows: similar,
      title: t('Rows very like a listing that you already have: {{number}}.', {
        number: format.number(similar),
      }),
      label: t('Leave them out'),
    },
    {
      option: 'addSameUnits',
      rows: sameUnits,
      title: options.addSameUnits
        ? t('Rows with the same unit or permit as a listing are added beside it.')
        : t('Rows that update the listing with the same unit or permit: {{number}}.', {
            number: format.number(sameUnits),
          }),
      label: t('Add them as new listings instead'),
    },
  ] as const;

  return notices
    .filter(({ option, rows }) => rows > 0 || options[option])
    .map(({ option, title, label }) => (
      <Alert
        key={option}
        type="warning"
        showIcon
        title={title}
        description={
          <Checkbox
            checked={options[option]}
            onChange={({ target }) => onChange({ [option]: target.checked })}
          >
            {label}
          </Checkbox>
        }
      />
    ));
}
