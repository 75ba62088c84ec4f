import type { Place } from '@agent-panel/validation/core';
import { SearchOutlined } from '@ant-design/icons';
import { Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlaceLookup } from './use-place-lookup';

export function PlaceSearch({ onChoose }: { onChoose(place: Place): void }): ReactNode {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const q = text.trim().slice(0, 200);
  const {
    answer: places = [],
    failed,
    isLoading,
  } = usePlaceLookup<Place[]>('search', q ? { q } : null);

  function whyEmpty(): string | null {
    if (!q) return null;
    if (isLoading) return t('Searching...');
    return failed ? t('The search failed. You can still click on the map.') : t('No places found');
  }

  return (
    <Select
      aria-label={t('Search for a place')}
      placeholder={t('Search for a community or town')}
      prefix={<SearchOutlined aria-hidden />}
      suffix={null}
      virtual={false}
      value={null}
      showSearch={{ filterOption: false, onSearch: setText }}
      notFoundContent={whyEmpty()}
      options={places.map((place, index) => ({ value: index, label: place.address, place }))}
      onSelect={(_index, { place }) => onChoose(place)}
    />
  );
}
