import { Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../fields/field';
import { FieldGroup } from '../fields/layout';
import { NumberField } from '../fields/number-field';
import { useFormScope } from '../form-context';

export function Specifications(): ReactNode {
  const { t } = useTranslation();
  const { isProject } = useFormScope();
  return (
    <FieldGroup title={isProject ? t('Project Specifications') : t('Property Specifications')}>
      <NumberField name="landArea" kind="area" label={t('Size (sqft)')} />
      {!isProject && (
        <>
          <NumberField name="plotSize" kind="area" label={t('Plot Size (sqft)')} />
          <NumberField name="numOfRooms" kind="count" label={t('Rooms')} />
          <NumberField name="numOfBedrooms" kind="bedrooms" label={t('Bedrooms')} />
          <NumberField name="numOfBathrooms" kind="count" label={t('Bathrooms')} />
          <Field name="floorNumber" label={t('Floor Number')}>
            <Input />
          </Field>
        </>
      )}
      <NumberField name="numOfFloors" kind="count" label={t('Floors')} />
      <NumberField name="numOfBuildings" kind="count" label={t('Buildings')} />
      <NumberField name="numOfElevators" kind="count" label={t('Elevators')} />
      <NumberField name="numOfParking" kind="count" label={t('Parking Spaces')} />
    </FieldGroup>
  );
}
