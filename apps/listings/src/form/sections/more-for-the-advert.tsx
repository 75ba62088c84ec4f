import { Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DateField } from '../fields/date-field';
import { Field } from '../fields/field';
import { FieldGroup, FormCard } from '../fields/layout';
import { NumberField } from '../fields/number-field';
import styles from '../property-form.module.css';
import { OffPlan } from './off-plan';

/** What portals' adverts also have. None of it is required, so it comes last. */
export function MoreForTheAdvert(): ReactNode {
  const { t } = useTranslation();
  return (
    <FormCard title={t('More for the Advert')}>
      <FieldGroup title={t('Moving In')}>
        <DateField name="availableFrom" label={t('Available From')} />
        <NumberField name="deposit" kind="money" label={t('Deposit (AED)')} />
      </FieldGroup>
      <OffPlan />
      <FieldGroup title={t('Video and Tour')}>
        <Field name="videoUrl" label={t('Video Link')} className={styles.half}>
          <Input dir="ltr" inputMode="url" />
        </Field>
        <Field name="tourUrl" label={t('Virtual Tour Link')} className={styles.half}>
          <Input dir="ltr" inputMode="url" />
        </Field>
      </FieldGroup>
      <FieldGroup title={t('In Arabic')}>
        <Field name="nameAr" label={t('Arabic Title')} className={styles.whole}>
          <Input lang="ar" dir="rtl" />
        </Field>
        <Field name="descriptionAr" label={t('Arabic Description')} className={styles.whole}>
          <Input.TextArea lang="ar" dir="rtl" rows={4} />
        </Field>
      </FieldGroup>
    </FormCard>
  );
}
