import { useFormat } from '@agent-panel/ui/core';
import { Facts } from '@agent-panel/ui/deals';
import type { Billing, Instalment, Receipt } from '@agent-panel/validation/deals';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { METHOD_LABELS, PAYER_LABELS } from '../money/money-labels';
import { PaperDialog } from './paper-dialog';

interface Props {
  receipt: Receipt;
  instalment: Instalment;
  supplier: Billing;
  property: string;
  actions: ReactNode;
  onClose(): void;
}

export function ReceiptPaper({
  receipt,
  instalment,
  supplier,
  property,
  ...dialog
}: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { number, amount, paidOn, method, reference } = receipt;
  const { payer, payerName, label, invoices } = instalment;
  return (
    <PaperDialog title={amount > 0 ? t('Receipt') : t('Refund')} from={supplier} {...dialog}>
      <Facts
        items={[
          [t('Number'), number],
          [t('Paid on'), format.date(paidOn)],
          [amount > 0 ? t('Received from') : t('Refunded to'), payerName ?? t(PAYER_LABELS[payer])],
          [t('Commission on'), label ? `${property}: ${label}` : property],
          [t('Invoice'), invoices.findLast(({ kind }) => kind === 'invoice')?.number],
          [t('Method'), method && t(METHOD_LABELS[method])],
          [t('Reference'), reference],
          [t('Amount'), format.money(Math.abs(amount), 2)],
        ]}
      />
    </PaperDialog>
  );
}
