import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldGroup } from '../fields/layout';
import { NumberField } from '../fields/number-field';
import { useFormScope } from '../form-context';

export function Specifications(): ReactNode {
  const { t } = useTranslation();
  const { inProject, isProject } = useFormScope();
  return (
    <FieldGroup title={isProject ? t('Project Specifications') : t('Property Specifications')}>
      <NumberField name="landArea" label={t('Land Area (sqft)')} zeroWhenCleared={false} />
      {!isProject && (
        <>
          <NumberField name="numOfRooms" label={t('Rooms')} zeroWhenCleared={false} />
          <NumberField name="numOfBedrooms" label={t('Bedrooms')} />
          <NumberField name="numOfBathrooms" label={t('Bathrooms')} />
          <Form.Item name="floorNumber" label={t('Floor Number')}>
            <Input />
          </Form.Item>
        </>
      )}
      <NumberField
        name="numOfFloors"
        label={t('Floors')}
        zeroWhenCleared={false}
        disabled={inProject}
      />
      <NumberField
        name="numOfBuildings"
        label={t('Buildings')}
        zeroWhenCleared={false}
        disabled={inProject}
      />
      <NumberField name="numOfElevators" label={t('Elevators')} disabled={inProject} />
      <NumberField name="numOfParking" label={t('Parking Spaces')} disabled={inProject} />
    </FieldGroup>
  );
}
