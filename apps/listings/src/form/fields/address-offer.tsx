import { findArea, placeFields, readAddress } from '@agent-panel/domain/core';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormScope } from '../form-context';
import { useFormValue } from '../use-form-value';

/** Offers the community that the address names, with its sub-community and tower, until an area is chosen. */
export function AddressOffer(): ReactNode {
  const { t } = useTranslation();
  const { inProject, isProject, setValues } = useFormScope();
  const { address, area, propertyCategory, tower, subCommunity } = useFormValue((values) => ({
    address: values.address,
    area: values.area,
    propertyCategory: values.propertyCategory,
    tower: values.tower,
    subCommunity: values.subCommunity,
  }));
  if (area?.id || inProject) return null;
  const read = placeFields(readAddress(address ?? ''), propertyCategory?.id);
  const community = findArea(read.areaId);
  if (!community) return null;

  const fill = (): void =>
    setValues({
      area: { id: community.id },
      ...(!isProject && {
        tower: tower || read.tower,
        subCommunity: subCommunity || read.subCommunity,
      }),
    });

  return (
    <span>
      {t('This address is in {{community}}.', { community: t(community.name) })}
      <Button type="link" size="small" onClick={fill}>
        {t('Fill in the place')}
      </Button>
    </span>
  );
}
