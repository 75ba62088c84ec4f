import { FormDialog, NumberInput } from '@agent-panel/ui/core';
import type { Buyer, DealInput } from '@agent-panel/validation/deals';
import { Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LeadSelect, StockSelect } from '../record-selects';
import { useAddDealMutation } from './board-api';
import { useAnnounce } from './use-move';

export interface NewDealProps {
  /** What the opener has settled, and the form does not ask. */
  about: { listingId?: number; inquiryId?: number };
  /** The listing that the form starts with. */
  askedAbout?: Buyer['listing'];
  onAdded(id: number): void;
  onClose(): void;
}

export function NewDealDialog({ about, askedAbout, onAdded, onClose }: NewDealProps): ReactNode {
  const { t } = useTranslation();
  const announce = useAnnounce();
  const [addDeal] = useAddDealMutation();

  async function send(values: DealInput): Promise<number> {
    const { id } = await addDeal({ ...values, ...about }).unwrap();
    announce();
    return id;
  }

  return (
    <FormDialog<DealInput, number>
      title={t('New Deal')}
      description={t(
        'It starts as an offer, with your usual commission. You can change the terms next.',
      )}
      submitLabel={t('Add the Deal')}
      success={t('Deal added')}
      initialValues={{ listingId: askedAbout?.id }}
      send={send}
      onSaved={onAdded}
      onClose={onClose}
    >
      {!about.listingId && (
        <Form.Item required name="listingId" label={t('Property')}>
          <StockSelect savedName={askedAbout?.name} />
        </Form.Item>
      )}
      {!about.inquiryId && (
        <Form.Item name="inquiryId" label={t('Client')}>
          <LeadSelect allowClear />
        </Form.Item>
      )}
      <Form.Item
        required
        name="price"
        label={t('Offered price')}
        extra={t('Of a rental, for a year.')}
      >
        <NumberInput kind="money" />
      </Form.Item>
    </FormDialog>
  );
}
