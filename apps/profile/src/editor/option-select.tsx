import { areaMatches } from '@agent-panel/domain/core';
import { Button, Select, Typography, type SelectProps } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptionsQuery, type OptionList } from '../profile-api';

const AREA_SEARCH: SelectProps['showSearch'] = {
  filterOption: (text, option) => areaMatches(Number(option?.value), text),
};

export function OptionSelect({ list, ...control }: { list: OptionList } & SelectProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { data, isError, isLoading, refetch } = useOptionsQuery(list, {
    refetchOnMountOrArgChange: false,
    refetchOnFocus: false,
  });
  const options = data
    ?.map(({ value, label }) => ({ value, label: t(label) }))
    .sort((a, b) => a.label.localeCompare(b.label, i18n.language));
  return (
    <>
      <Select
        {...control}
        allowClear
        mode={list === 'nationality' ? undefined : 'multiple'}
        showSearch={list === 'service_area' ? AREA_SEARCH : { optionFilterProp: 'label' }}
        loading={isLoading}
        options={options}
        labelRender={({ label }) => (data ? label : '…')}
      />
      {isError && (
        <Typography.Text type="danger" role="alert">
          {t('The choices could not be loaded.')}
          <Button type="link" size="small" onClick={refetch}>
            {t('Retry')}
          </Button>
        </Typography.Text>
      )}
    </>
  );
}
