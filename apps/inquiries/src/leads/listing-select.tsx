import { allOf, contains, equals } from '@agent-panel/api-client';
import { useSignedIn } from '@agent-panel/remote-kit';
import { LoadFailure } from '@agent-panel/ui/core';
import { Select, Spin, type SelectProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useListingChoicesQuery } from '../leads-api';
import { useSettled } from './use-settled';

interface Props extends Pick<SelectProps, 'id' | 'value' | 'onChange'> {
  /** Of the listing that the form starts with, which the first choices may not include. */
  savedName?: string;
}

/** The agent's own listings, searched by name on the server. */
export function ListingSelect({ savedName, ...field }: Props): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const filter = allOf(
    equals('agentId', useSignedIn().id),
    contains('keywords', useSettled(typed)),
  );
  const { data, error, isFetching, refetch } = useListingChoicesQuery(filter);

  function nothing(): ReactNode {
    if (isFetching) return <Spin />;
    if (!error) return t('No properties found');
    return <LoadFailure title={t('Your properties could not be loaded')} onRetry={refetch} />;
  }

  return (
    <Select
      {...field}
      allowClear
      showSearch={{ filterOption: false, onSearch: setTyped }}
      placeholder={t('None in particular')}
      labelRender={({ label }) => (typeof label === 'string' ? label : savedName)}
      loading={isFetching}
      notFoundContent={nothing()}
      options={error ? [] : data?.content.map(({ id, name }) => ({ value: id, label: name }))}
    />
  );
}
