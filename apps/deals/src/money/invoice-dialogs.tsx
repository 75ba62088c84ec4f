import { DateInput, FormDialog, NumberInput } from '@agent-panel/ui/core';
import type {
  Billing,
  CreditNoteInput,
  Instalment,
  Invoice,
  InvoiceInput,
} from '@agent-panel/validation/deals';
import { Checkbox, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  useIssueCreditNoteMutation,
  useIssueInvoiceMutation,
  useSaveBillingMutation,
} from './money-api';

interface Issuing {
  onSaved(paper: Invoice): void;
  onClose(): void;
}

function PartyFields({ under = [] }: { under?: string[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Form.Item required name={[...under, 'name']} label={t('Name')}>
        <Input dir="auto" />
      </Form.Item>
      <Form.Item name={[...under, 'address']} label={t('Address')}>
        <Input.TextArea dir="auto" rows={2} />
      </Form.Item>
      <Form.Item name={[...under, 'trn']} label={t('TRN')} extra={t('Only if registered for VAT.')}>
        <Input dir="ltr" inputMode="numeric" />
      </Form.Item>
    </>
  );
}

export function InvoiceDialog({
  instalment,
  isTaxed,
  last,
  ...dialog
}: Issuing & { instalment: Instalment; isTaxed: boolean; last?: Invoice }): ReactNode {
  const { t } = useTranslation();
  const [issue] = useIssueInvoiceMutation();
  return (
    <FormDialog<InvoiceInput, Invoice>
      {...dialog}
      title={t('Issue Invoice')}
      description={
        isTaxed
          ? t('Say whom it is for. Once issued, only a credit note can correct it.')
          : t(
              'You have given no TRN, so this is a plain invoice with no VAT. Once issued, only a credit note can correct it.',
            )
      }
      submitLabel={t('Issue')}
      initialValues={{
        recipient: last?.recipient ?? {
          name: instalment.payerName ?? '',
          address: null,
          trn: null,
        },
      }}
      send={(body) => issue({ id: instalment.id, body }).unwrap()}
    >
      <PartyFields under={['recipient']} />
      <Form.Item
        name="description"
        label={t('Description')}
        extra={t('Left empty, it names the deal.')}
      >
        <Input dir="auto" />
      </Form.Item>
      <Form.Item
        name="suppliedOn"
        label={t('Date of supply')}
        extra={t('Left empty, it is today.')}
      >
        <DateInput />
      </Form.Item>
    </FormDialog>
  );
}

export function CreditNoteDialog({
  invoice,
  ...dialog
}: Issuing & { invoice: Invoice }): ReactNode {
  const { t } = useTranslation();
  const [issue] = useIssueCreditNoteMutation();
  return (
    <FormDialog<CreditNoteInput, Invoice>
      {...dialog}
      title={t('Issue Credit Note')}
      description={t("It lowers the fee, and with it the agents' pay. It cannot be undone.")}
      submitLabel={t('Issue')}
      send={(body) => issue({ id: invoice.id, body }).unwrap()}
    >
      <Form.Item
        name="amount"
        label={t('Amount before VAT')}
        extra={t('Left empty, all of the invoice is credited.')}
      >
        <NumberInput kind="money" />
      </Form.Item>
      <Form.Item required name="reason" label={t('Reason')}>
        <Input dir="auto" />
      </Form.Item>
      <Form.Item name="isStillOwed" valuePropName="checked">
        <Checkbox>{t('Keep the fee: I will invoice it again')}</Checkbox>
      </Form.Item>
    </FormDialog>
  );
}

export function BillingDialog({
  billing,
  onClose,
}: {
  billing: Billing;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [save] = useSaveBillingMutation();
  return (
    <FormDialog<Billing>
      title={t('Invoice Details')}
      description={t('New invoices show these. Without a TRN, no VAT is charged.')}
      submitLabel={t('Save')}
      success={t('Saved')}
      initialValues={billing}
      send={(values) => save(values).unwrap()}
      onClose={onClose}
    >
      <PartyFields />
      <Form.Item name="bankDetails" label={t('Bank details')}>
        <Input.TextArea dir="auto" rows={2} />
      </Form.Item>
    </FormDialog>
  );
}
