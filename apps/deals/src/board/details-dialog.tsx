import { changedFields, DateInput, FormDialog } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal, DealChange } from '@agent-panel/validation/deals';
import { Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LeadSelect } from '../record-selects';
import { useChangeDealMutation } from './board-api';
import { UnitFields } from './unit-fields';
import { useAnnounce } from './use-announce';

/** What can be corrected without touching the fee. */
export function DetailsDialog({ deal, onClose }: { deal: Deal; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const announce = useAnnounce();
  const [changeDeal] = useChangeDealMutation();
  const [opened] = useState(deal);
  const isOffPlan = deal.kind === 'off-plan';
  return (
    <FormDialog<DealChange>
      title={t('Edit Details')}
      description={t('The won date stays if the deal is reopened. Issued invoices do not change.')}
      submitLabel={t('Save')}
      success={t('Saved')}
      initialValues={opened as DealChange}
      send={(values) =>
        changeDeal({ id: deal.id, body: changedFields(values, opened) })
          .unwrap()
          .then(announce)
      }
      onClose={onClose}
    >
      <div className={styles.pair}>
        {deal.unit && <UnitFields kind={deal.kind} />}
        {isOffPlan && (
          <Form.Item name="developerName" label={t('Developer')}>
            <Input dir="auto" />
          </Form.Item>
        )}
        {isOffPlan && (
          <Form.Item name="bookedOn" label={t('Booked on')}>
            <DateInput />
          </Form.Item>
        )}
        <Form.Item name="wonOn" label={t('Won on')}>
          <DateInput />
        </Form.Item>
      </div>
      <Form.Item name="inquiryId" label={t('Client')}>
        <LeadSelect allowClear savedName={deal.clientName} />
      </Form.Item>
    </FormDialog>
  );
}
