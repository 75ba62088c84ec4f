import type { DateOrder } from '@agent-panel/validation/import';
import { Alert, Radio } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '../reading/file-session';

interface Props {
  dates: Preview['dates'];
  onChange(order: DateOrder): void;
}

/** Shown where the file's own dates do not settle their order. */
export function DateOrderNotice({ dates: { basis, order, isChosen }, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  if (basis !== 'open' && basis !== 'mixed') return null;
  const question = t('What does 4/2/2026 mean in this file?');
  const cause =
    basis === 'open' ? t('Its dates can be read either way.') : t('It has dates of both kinds.');
  return (
    <Alert
      type={basis === 'open' ? 'info' : 'warning'}
      showIcon
      title={`${question} ${cause}`}
      description={
        <Radio.Group
          aria-label={question}
          value={basis === 'open' || isChosen ? order : null}
          options={[
            { value: 'month-first', label: t('2 April 2026 (month first)') },
            { value: 'day-first', label: t('4 February 2026 (day first)') },
          ]}
          onChange={({ target }) => onChange(target.value as DateOrder)}
        />
      }
    />
  );
}
