import { findArea, positionOf, readAddress, type Coordinates } from '@agent-panel/domain/core';
import { MapPickerDialog } from '@agent-panel/map-picker';
import { EnvironmentOutlined } from '@ant-design/icons';
import { Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AddressOffer } from '../fields/address-offer';
import { ChangeNote } from '../fields/change-note';
import { Field } from '../fields/field';
import { FieldGroup } from '../fields/layout';
import { useFormScope, useIsInherited } from '../form-context';
import type { FormValues } from '../form-values';
import styles from '../property-form.module.css';
import { usePin } from '../use-pin';

function communityCentre({ area, address }: FormValues): Coordinates | null {
  return positionOf(findArea(area?.id) ?? readAddress(address ?? '').area ?? {});
}

export function LocationDetails(): ReactNode {
  const { t, i18n } = useTranslation();
  const form = Form.useFormInstance<FormValues>();
  const { inProject, isProject } = useFormScope();
  const isInherited = useIsInherited();
  const [isPicking, setIsPicking] = useState(false);
  const { pin, offered, isUnknown, taken, move, takeOffered, putBack } = usePin();

  function namesOf(values: Partial<FormValues>): string {
    const labels = {
      area: t('Area'),
      tower: t('Tower'),
      subCommunity: t('Sub-community'),
      locationHighlights: t('Nearby Location Highlights'),
    };
    const names = Object.entries(labels).flatMap(([name, label]) => (name in values ? label : []));
    return new Intl.ListFormat(i18n.language).format(names);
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
      <Field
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
      </Field>
      {!isProject && (
        <>
          <Field name="tower" label={t('Tower')} className={styles.half}>
            <Input dir="auto" />
          </Field>
          <Field name="subCommunity" label={t('Sub-community')} className={styles.half}>
            <Input dir="auto" />
          </Field>
        </>
      )}
      <Field name="latitude" label={t('Latitude')}>
        <Input readOnly variant="filled" disabled={isInherited('latitude')} />
      </Field>
      <Field name="longitude" label={t('Longitude')}>
        <Input readOnly variant="filled" disabled={isInherited('longitude')} />
      </Field>
      {!inProject && (
        <Form.Item className={`${styles.half} ${styles.besideFields}`}>
          <Button icon={<EnvironmentOutlined aria-hidden />} onClick={() => setIsPicking(true)}>
            {t('Pick on Map')}
          </Button>
        </Form.Item>
      )}
      {isUnknown && (
        <ChangeNote
          text={t('The place at the pin could not be looked up, so the address is as it was.')}
        />
      )}
      {taken && (
        <ChangeNote
          text={t(
            'The pin moved {{km}} km, so what belonged to the old place was taken out: {{fields}}.',
            {
              km: Math.round(taken.km),
              fields: namesOf(taken.values),
            },
          )}
          action={t('Put them back')}
          onAction={putBack}
        />
      )}
      {isPicking && (
        <MapPickerDialog
          initial={pin}
          near={communityCentre(form.getFieldsValue(true) as FormValues)}
          onSelect={(location) => {
            move(location);
            setIsPicking(false);
          }}
          onClose={() => setIsPicking(false)}
        />
      )}
    </FieldGroup>
  );
}
