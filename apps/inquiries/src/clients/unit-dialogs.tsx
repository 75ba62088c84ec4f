import { useHost } from '@agent-panel/remote-kit';
import { FormDialog, NumberInput } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { OwnedUnit, UnitFields, UnitOffer } from '@agent-panel/validation/deals';
import { Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useListUnitMutation, useSaveUnitMutation } from './clients-api';

interface Props {
  unit: OwnedUnit;
  onClose(): void;
}

export function ListUnitDialog({ unit: { id }, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { events } = useHost();
  const [listUnit] = useListUnitMutation();
  return (
    <FormDialog<UnitOffer>
      title={t('List This Unit')}
      description={t(
        "It is reviewed as any new listing is. Its owner, number and papers go to the listing's private details.",
      )}
      submitLabel={t('Make the Listing')}
      success={t('The listing is made')}
      send={(body) => listUnit({ id, body }).unwrap()}
      onSaved={() => {
        events.emit('listings.changed');
        onClose();
      }}
      onClose={onClose}
    >
      <Form.Item required name="purpose" label={t('Offered')}>
        <Radio.Group
          options={[
            { value: 'buy', label: t('For sale') },
            { value: 'rent', label: t('For rent') },
          ]}
        />
      </Form.Item>
      <Form.Item required name="amount" label={t('Price, or rent a year')}>
        <NumberInput kind="money" />
      </Form.Item>
    </FormDialog>
  );
}

export function EditUnitDialog({ unit, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [saveUnit] = useSaveUnitMutation();
  const texts = {
    building: t('Building'),
    number: t('Unit number'),
    titleDeedNumber: t('Title deed number'),
    serviceCharge: t('Service charge'),
  };
  return (
    <FormDialog<UnitFields>
      title={t('Edit Unit')}
      description={t("Only the owner's agent and the firm's managers see it.")}
      submitLabel={t('Save')}
      success={t('Unit saved')}
      initialValues={unit}
      send={(values) => saveUnit({ id: unit.id, body: { ...unit, ...values } }).unwrap()}
      onClose={onClose}
    >
      <div className={styles.pair}>
        {Object.entries(texts).map(([name, label]) => (
          <Form.Item key={name} name={name} label={label} required={name === 'building'}>
            <Input dir="auto" autoComplete="off" />
          </Form.Item>
        ))}
        <Form.Item name="beds" label={t('Bedrooms')}>
          <NumberInput kind="bedrooms" />
        </Form.Item>
        <Form.Item name="size" label={t('Size (sqft)')}>
          <NumberInput kind="area" />
        </Form.Item>
      </div>
      <Form.Item name="notes" label={t('Private notes')}>
        <Input.TextArea dir="auto" rows={3} />
      </Form.Item>
    </FormDialog>
  );
}
