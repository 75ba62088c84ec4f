import { positionOf } from '@agent-panel/domain';
import { MapPickerDialog, type PickedLocation } from '@agent-panel/map-picker';
import { EnvironmentOutlined } from '@ant-design/icons';
import { Button, Form, Input } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldGroup } from '../fields/layout';
import { useFormScope } from '../form-context';
import type { FormValues } from '../form-values';
import styles from '../property-form.module.css';

export function LocationDetails(): ReactNode {
  const { t } = useTranslation();
  const form = Form.useFormInstance<FormValues>();
  const { inProject, setValues } = useFormScope();
  const [isPicking, setIsPicking] = useState(false);
  const suggested = useRef<{ address?: string; areaId?: number | null }>({});

  /** The pin fills the address and area, but never replaces what the agent entered themselves. */
  function applyPin({ latitude, longitude, place }: PickedLocation): void {
    const { address, area } = form.getFieldsValue(true) as FormValues;
    const fillsAddress = place && (!address || address === suggested.current.address);
    const fillsArea = place?.areaId && (!area?.id || area.id === suggested.current.areaId);
    setValues({
      latitude,
      longitude,
      ...(fillsAddress && { address: place.address }),
      ...(fillsArea && { area: { id: place.areaId } }),
    });
    if (place) suggested.current = place;
    setIsPicking(false);
  }

  return (
    <FieldGroup title={t('Location Details')}>
      <Form.Item name="address" label={t('Address')} required className={styles.whole}>
        <Input dir="auto" placeholder={t('Building, street and community')} disabled={inProject} />
      </Form.Item>
      <Form.Item name="latitude" label={t('Latitude')}>
        <Input readOnly variant="filled" disabled={inProject} />
      </Form.Item>
      <Form.Item name="longitude" label={t('Longitude')}>
        <Input readOnly variant="filled" disabled={inProject} />
      </Form.Item>
      {!inProject && (
        <Form.Item className={`${styles.half} ${styles.besideFields}`}>
          <Button icon={<EnvironmentOutlined aria-hidden />} onClick={() => setIsPicking(true)}>
            {t('Pick on Map')}
          </Button>
        </Form.Item>
      )}
      {isPicking && (
        <MapPickerDialog
          initial={positionOf(form.getFieldsValue(true))}
          onSelect={applyPin}
          onClose={() => setIsPicking(false)}
        />
      )}
    </FieldGroup>
  );
}
