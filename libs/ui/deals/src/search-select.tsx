import { MAX_SEARCH_LENGTH } from '@agent-panel/domain/listings';
import { LoadFailure, useSettled } from '@agent-panel/ui/core';
import { Select, Spin, type SelectProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './records.module.css';

export interface Choice {
  value: number;
  label: string;
  detail: string;
}

export interface SearchSelectProps extends Pick<
  SelectProps,
  'id' | 'value' | 'onChange' | 'allowClear'
> {
  /** Of the record that the form starts with, which the first choices may not include. */
  savedName?: string | null;
}

interface Props extends SearchSelectProps {
  useChoices(q: string): {
    data?: Choice[];
    error?: unknown;
    isFetching: boolean;
    refetch(): unknown;
  };
}

/** One of many records, searched on the server. */
export function SearchSelect({ useChoices, savedName, ...field }: Props): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const { data, error, isFetching, refetch } = useChoices(
    useSettled(typed).slice(0, MAX_SEARCH_LENGTH),
  );

  function nothing(): ReactNode {
    if (isFetching) return <Spin />;
    return error ? (
      <LoadFailure title={t('This could not be loaded')} onRetry={refetch} />
    ) : (
      t('Nothing found')
    );
  }

  return (
    <Select
      {...field}
      showSearch={{ filterOption: false, onSearch: setTyped }}
      labelRender={({ label }) => <bdi>{typeof label === 'string' ? label : savedName}</bdi>}
      loading={isFetching}
      notFoundContent={nothing()}
      virtual={false}
      options={
        error
          ? []
          : data?.map(({ value, label, detail }) => ({ value, label, 'data-detail': detail }))
      }
      optionRender={({ data: choice }) => (
        <span className={styles.words}>
          <bdi>{choice.label}</bdi>
          <bdi className={styles.quiet}>{choice['data-detail']}</bdi>
        </span>
      )}
    />
  );
}
