import {
  PERMIT_AUTHORITIES,
  permitProblem,
  type PermitAuthority,
} from '@agent-panel/domain/listings';
import { PermitWarning, useAuthorityLabels } from '@agent-panel/ui/listings';
import { Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DateField } from '../fields/date-field';
import { Field } from '../fields/field';
import { FormCard } from '../fields/layout';
import { useFormScope } from '../form-context';
import { applicableValues } from '../form-values';
import styles from '../property-form.module.css';
import { useFormValue } from '../use-form-value';
import { useSharedPermit } from '../use-shared-permit';

function LiveWarning(): ReactNode {
  const permitSharedWith = useSharedPermit();
  const problem = useFormValue((values) =>
    permitProblem({ ...applicableValues(values), permitSharedWith }, new Date()),
  );
  return <PermitWarning problem={problem} sharedWith={permitSharedWith} />;
}

export function ReferenceAndPermit(): ReactNode {
  const { t } = useTranslation();
  const { mode } = useFormScope();
  const authorities = useAuthorityLabels();
  const isExempt = useFormValue(({ permitAuthority }) => permitAuthority === 'EXEMPT');

  return (
    <FormCard title={t('Reference and Permit')}>
      <div className={styles.fields}>
        <Field
          name="reference"
          label={t('Reference')}
          className={styles.half}
          extra={mode === 'add' && t('Leave it blank to be given one.')}
        >
          <Input dir="ltr" autoComplete="off" />
        </Field>
        <Field
          name="permitAuthority"
          label={t('Permit Authority')}
          className={styles.half}
          normalize={(authority?: PermitAuthority) => authority ?? null}
        >
          <Select
            allowClear
            virtual={false}
            options={PERMIT_AUTHORITIES.map((value) => ({ value, label: authorities[value] }))}
          />
        </Field>
        <Field name="permitNumber" label={t('Permit Number')}>
          <Input dir="ltr" autoComplete="off" disabled={isExempt} />
        </Field>
        <DateField name="permitExpiry" label={t('Permit Expiry')} disabled={isExempt} />
        <Field
          name="permitUrl"
          label={t('Validation Link')}
          className={styles.half}
          extra={t("Paste the link behind the permit's QR code. The public page shows that code.")}
        >
          <Input dir="ltr" inputMode="url" autoComplete="off" disabled={isExempt} />
        </Field>
      </div>
      <LiveWarning />
    </FormCard>
  );
}
