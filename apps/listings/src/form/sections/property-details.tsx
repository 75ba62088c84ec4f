import { areaMatches, categoriesOf, REFERENCE_LISTS } from '@agent-panel/domain/core';
import { canHaveStage, isRental } from '@agent-panel/domain/listings';
import { Flex, Spin, type SelectProps } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FallbackNotice } from '../fields/fallback-notice';
import { Field } from '../fields/field';
import { FieldGroup, FormCard } from '../fields/layout';
import { ReferenceField } from '../fields/reference-field';
import { TickList } from '../fields/tick-list';
import { useFormScope, useIsInherited } from '../form-context';
import styles from '../property-form.module.css';
import { useFormValue } from '../use-form-value';
import { useDetailLists } from '../use-reference-list';
import { useSaleTypeId } from '../use-sale-type';

const AREA_SEARCH: SelectProps['showSearch'] = {
  filterOption: (text, option) => areaMatches(Number(option?.value), text),
};

export function PropertyDetails(): ReactNode {
  const { t } = useTranslation();
  const { inProject, isProject, setValues } = useFormScope();
  const isInherited = useIsInherited();
  const title = isProject ? t('Project Details') : t('Property Details');
  const typeId = useFormValue(({ propertyType }) => propertyType?.id);
  const saleTypeId = useSaleTypeId();
  const lists = useDetailLists(typeId);

  if (Object.values(lists).some(({ isLoading }) => isLoading)) {
    return (
      <FormCard title={title}>
        <Flex gap="small" justify="center" align="center" role="status">
          <Spin />
          {t('Loading property details...')}
        </Flex>
      </FormCard>
    );
  }

  const selectFirstCategory = (id: number): void =>
    setValues({ propertyCategory: { id: categoriesOf(id)[0]?.id ?? null } });

  return (
    <FormCard title={title}>
      <FallbackNotice lists={Object.values(lists)} />
      <FieldGroup title={t('Property Classification')}>
        <ReferenceField
          name="propertyType"
          label={t('Property Type')}
          items={REFERENCE_LISTS.propertyTypes}
          onChange={selectFirstCategory}
        />
        <ReferenceField
          name="propertyCategory"
          label={t('Property Category')}
          items={lists.categories.items}
        />
        {!isProject && !isRental(saleTypeId) && (
          <ReferenceField
            name="offeringType"
            label={t('Offering Type')}
            items={lists.offeringTypes.items}
            allowClear
          />
        )}
        <ReferenceField
          name="area"
          label={t('Area')}
          items={lists.areas.items}
          required={isProject}
          allowClear
          showSearch={AREA_SEARCH}
        />
        <ReferenceField
          name="propertyFurnishingStatus"
          label={t('Furnishing Status')}
          items={lists.furnishing.items}
          allowClear
        />
        <ReferenceField
          name="constructionStatus"
          label={t('Construction Status')}
          items={lists.construction.items.filter(
            ({ id }) => inProject || isProject || canHaveStage(saleTypeId, id),
          )}
          allowClear
        />
      </FieldGroup>
      <FieldGroup title={t('Amenities')}>
        <Field name="amenitiesEntities" className={styles.whole}>
          <TickList items={lists.amenities.items} disabled={isInherited('amenitiesEntities')} />
        </Field>
      </FieldGroup>
    </FormCard>
  );
}
