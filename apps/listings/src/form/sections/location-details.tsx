import { positionOf } from '@agent-panel/domain/core';
import { MapPickerDialog, usePlaceLookup, type PickedLocation } from '@agent-panel/map-picker';
import type { Place } from '@agent-panel/validation/core';
import { EnvironmentOutlined } from '@ant-design/icons';
import { Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AddressOffer } from '../fields/address-offer';
import { FieldGroup } from '../fields/layout';
import { followPin } from '../follow-pin';
import { useFormScope, useIsInherited } from '../form-context';
import type { FormValues } from '../form-values';
import styles from '../property-form.module.css';

export function LocationDetails(): ReactNode {
  const { t } = useTranslation();
  const form = Form.useFormInstance<FormValues>();
  const { inProject, isProject, setValues } = useFormScope();
  const isInherited = useIsInherited();
  const [isPicking, setIsPicking] = useState(false);
  const [picked, setPicked] = useState<Place | null>(null);
  const [offered, setOffered] = useState<string>();
  const pin = positionOf({
    latitude: Form.useWatch('latitude', form),
    longitude: Form.useWatch('longitude', form),
  });
  // In an edit or a draft, only this tells what the stored pin filled in.
  const atPin = usePlaceLookup<{ place: Place | null }>(
    'reverse',
    pin && !inProject ? { ...pin } : null,
  ).answer?.place;

  function applyPin({ latitude, longitude, place }: PickedLocation): void {
    const before = [picked, atPin].flatMap((known) => known ?? []);
    const changes = followPin(form.getFieldsValue(true) as FormValues, before, place);
    const hasMoved = pin && !before.some(({ address }) => address === place?.address);
    setValues({ latitude, longitude, ...changes });
    setOffered(hasMoved && !('address' in changes) ? place?.address : undefined);
    setPicked(place);
    setIsPicking(false);
  }

  function takeOffered(): void {
    setValues({ address: offered });
    setOffered(undefined);
  }

  const offer = offered && (
    <span role="status">
      {t('The pin is now at {{address}}.', { address: offered })}
      <Button type="link" size="small" onClick={takeOffered}>
        {t('Use this address')}
      </Button>
    </span>
  );

  return (
    <FieldGroup title={t('Location Details')}>
      <Form.Item
        name="address"
        label={t('Address')}
        required
        className={styles.whole}
        extra={offer || <AddressOffer />}
      >
        <Input
          dir="auto"
          placeholder={t('Building, street and community')}
          disabled={isInherited('address')}
        />
      </Form.Item>
      {!isProject && (
        <>
          <Form.Item name="tower" label={t('Tower')} className={styles.half}>
            <Input dir="auto" />
          </Form.Item>
          <Form.Item name="subCommunity" label={t('Sub-community')} className={styles.half}>
            <Input dir="auto" />
          </Form.Item>
        </>
      )}
      <Form.Item name="latitude" label={t('Latitude')}>
        <Input readOnly variant="filled" disabled={isInherited('latitude')} />
      </Form.Item>
      <Form.Item name="longitude" label={t('Longitude')}>
        <Input readOnly variant="filled" disabled={isInherited('longitude')} />
      </Form.Item>
      {!inProject && (
        <Form.Item className={`${styles.half} ${styles.besideFields}`}>
          <Button icon={<EnvironmentOutlined aria-hidden />} onClick={() => setIsPicking(true)}>
            {t('Pick on Map')}
          </Button>
        </Form.Item>
      )}
      {isPicking && (
        <MapPickerDialog initial={pin} onSelect={applyPin} onClose={() => setIsPicking(false)} />
      )}
    </FieldGroup>
  );
}
