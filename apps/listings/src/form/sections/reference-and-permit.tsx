import {
  PERMIT_AUTHORITIES,
  permitProblem,
  type PermitAuthority,
} from '@agent-panel/domain/listings';
import { PermitWarning, useAuthorityLabels } from '@agent-panel/ui/listings';
import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DateField } from '../fields/date-field';
import { FormCard } from '../fields/layout';
import { useFormScope } from '../form-context';
import { applicableValues } from '../form-values';
import styles from '../property-form.module.css';
import { useFormValues } from '../use-form-values';
import { useSharedPermit } from '../use-shared-permit';

function LiveWarning(): ReactNode {
  const permitSharedWith = useSharedPermit();
  const problem = permitProblem(
    { ...applicableValues(useFormValues()), permitSharedWith },
    new Date(),
  );
  return <PermitWarning problem={problem} sharedWith={permitSharedWith} />;
}

export function ReferenceAndPermit(): ReactNode {
  const { t } = useTranslation();
  const { mode } = useFormScope();
  const authorities = useAuthorityLabels();
  const isExempt = Form.useWatch<PermitAuthority | null>('permitAuthority') === 'EXEMPT';

  return (
    <FormCard title={t('Reference and Permit')}>
      <div className={styles.fields}>
        <Form.Item
          name="reference"
          label={t('Reference')}
          className={styles.half}
          extra={mode === 'add' && t('Leave it blank to be given one.')}
        >
          <Input dir="ltr" autoComplete="off" />
        </Form.Item>
        <Form.Item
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
        </Form.Item>
        <Form.Item name="permitNumber" label={t('Permit Number')}>
          <Input dir="ltr" autoComplete="off" disabled={isExempt} />
        </Form.Item>
        <DateField name="permitExpiry" label={t('Permit Expiry')} disabled={isExempt} />
        <Form.Item
          name="permitUrl"
          label={t('Validation Link')}
          className={styles.half}
          extra={t("Paste the link behind the permit's QR code. The public page shows that code.")}
        >
          <Input dir="ltr" inputMode="url" autoComplete="off" disabled={isExempt} />
        </Form.Item>
      </div>
      <LiveWarning />
    </FormCard>
  );
}
