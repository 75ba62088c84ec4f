import { Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RoiField } from '../../roi/roi-field';
import { useRoiFollowsPrice } from '../../roi/use-roi-follows-price';
import { Field } from '../fields/field';
import { FieldGroup } from '../fields/layout';
import { NumberField } from '../fields/number-field';
import { PriceField } from '../fields/price-field';
import { RichTextInput } from '../fields/rich-text-input';
import { useFormScope, useIsInherited } from '../form-context';
import styles from '../property-form.module.css';

export function PropertyInformation(): ReactNode {
  const { t } = useTranslation();
  const { isProject, required } = useFormScope();
  const isInherited = useIsInherited();
  const roi = useRoiFollowsPrice();
  return (
    <FieldGroup title={isProject ? t('Project Information') : t('Property Information')}>
      <Field
        name="name"
        label={isProject ? t('Project Name') : t('Property Name')}
        required
        className={styles.half}
      >
        <Input dir="auto" placeholder={isProject ? undefined : t('Two-bed with a marina view')} />
      </Field>
      {isProject ? (
        <NumberField
          name="amount"
          kind="money"
          label={t('Starting Price (AED)')}
          required
          className={styles.half}
          onBlur={roi.follow}
        />
      ) : (
        <PriceField onBlur={roi.follow} />
      )}
      <Field
        name="description"
        label={t('Description')}
        required={required.description}
        className={styles.whole}
      >
        <RichTextInput label={t('Description')} />
      </Field>
      <Field name="ownerShip" label={t('Ownership')} className={styles.half}>
        <Input
          dir="auto"
          placeholder={t('Freehold or leasehold')}
          disabled={isInherited('ownerShip')}
        />
      </Field>
      <RoiField replaced={roi.replaced} />
    </FieldGroup>
  );
}
