import { MAX_SEARCH_LENGTH } from '@agent-panel/domain/listings';
import { useCan } from '@agent-panel/remote-kit';
import { LoadFailure, useSettled } from '@agent-panel/ui/core';
import { ListingBrief } from '@agent-panel/ui/listings';
import { Select, Spin, type SelectProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useListingChoicesQuery } from '../leads-api';

interface Props extends Pick<SelectProps, 'id' | 'value' | 'onChange'> {
  /** Of the listing that the form starts with, which the first choices may not include. */
  savedName?: string;
}

/** The agent's own listings and their firm's, searched on the server as in My Listings. */
export function ListingSelect({ savedName, ...field }: Props): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const { data, error, isFetching, refetch } = useListingChoicesQuery({
    q: useSettled(typed).slice(0, MAX_SEARCH_LENGTH),
    isInFirm: useCan('see-firm-stock'),
  });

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
      virtual={false}
      listHeight={320}
      options={
        error
          ? []
          : data?.content.map((listing) => ({ value: listing.id, label: listing.name, listing }))
      }
      optionRender={({ data: { listing } }) => <ListingBrief listing={listing} />}
    />
  );
}
