import { Tag, useAction, useFormat } from '@agent-panel/ui/core';
import { useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal, DealMoney, Instalment, Invoice, Receipt } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { InvoicePaper } from '../papers/invoice-paper';
import { ReceiptPaper } from '../papers/receipt-paper';
import { CreditNoteDialog, InvoiceDialog } from './invoice-dialogs';
import { useAddReceiptMutation, useVoidReceiptMutation } from './money-api';
import { PAYER_LABELS } from './money-labels';
import { TransferDialog } from './transfer-dialog';

interface Props {
  deal: Deal;
  money: DealMoney;
  instalment: Instalment;
  canRecord: boolean;
}

type Open = {
  form?: 'invoice' | 'transfer';
  invoice?: Invoice;
  crediting?: Invoice;
  receipt?: Receipt;
};

export function InstalmentRow({ deal, money, instalment, canRecord }: Props): ReactNode {
  const { t } = useTranslation();
  const [act, format, aed] = [useAction(), useFormat(), useAed()];
  const [addReceipt] = useAddReceiptMutation();
  const [voidReceipt] = useVoidReceiptMutation();
  const [{ form, invoice, crediting, receipt }, setOpen] = useState<Open>({});
  const issuing = {
    onSaved: (paper: Invoice) => setOpen({ invoice: paper }),
    onClose: () => setOpen({}),
  };
  const { id, label, payer, payerName, dueOn, net, vat, owed, received, invoices, receipts } =
    instalment;
  const transferTitle = owed < 0 ? t('Record Refund') : t('Record Receipt');

  const askToVoid = ({ id: receiptId }: Receipt): Promise<boolean> =>
    act(() => voidReceipt(receiptId), {
      ask: {
        title: t('Void this payment?'),
        content: t("That is for a mistake or a bounced cheque. The agents' pay follows."),
        okText: t('Void'),
        isDanger: true,
      },
      success: t('Payment voided'),
      onDone: issuing.onClose,
    });

  return (
    <li>
      <span className={styles.words}>
        <strong>
          {vat > 0 ? t('{{net}} and {{vat}} VAT', { net: aed(net), vat: aed(vat) }) : aed(net)}
        </strong>
        <bdi>{[payerName ?? t(PAYER_LABELS[payer]), label].filter(Boolean).join(' · ')}</bdi>
        <span className={styles.quiet}>
          {dueOn ? t('Due {{day}}', { day: format.date(dueOn) }) : t('No due date yet')}
        </span>
      </span>
      {owed === 0 && received > 0 && <Tag color="success">{t('Received')}</Tag>}
      {owed > 0 && received > 0 && (
        <Tag color="warning">{t('{{amount}} owed', { amount: aed(owed) })}</Tag>
      )}
      {owed < 0 && <Tag color="error">{t('{{amount}} to refund', { amount: aed(-owed) })}</Tag>}
      <div className={styles.actions} style={{ flexBasis: '100%' }}>
        {invoices.map((each) => (
          <Button
            key={each.number}
            size="small"
            type="link"
            onClick={() => setOpen({ invoice: each })}
          >
            {each.number}
          </Button>
        ))}
        {receipts.map((each) =>
          each.isVoid ? (
            <del key={each.number} className={styles.quiet}>
              {each.number}
            </del>
          ) : (
            <Button
              key={each.number}
              size="small"
              type="link"
              onClick={() => setOpen({ receipt: each })}
            >
              {each.number} · {aed(each.amount)}
            </Button>
          ),
        )}
        {canRecord && instalment.invoiced < net && (
          <Button size="small" onClick={() => setOpen({ form: 'invoice' })}>
            {t('Issue Invoice')}
          </Button>
        )}
        {canRecord && owed !== 0 && (
          <Button size="small" onClick={() => setOpen({ form: 'transfer' })}>
            {transferTitle}
          </Button>
        )}
      </div>
      {form === 'transfer' && (
        <TransferDialog
          title={transferTitle}
          owed={owed}
          send={(body) => addReceipt({ id, body }).unwrap()}
          onClose={issuing.onClose}
        />
      )}
      {form === 'invoice' && (
        <InvoiceDialog
          {...issuing}
          instalment={instalment}
          isTaxed={money.supplier.trn !== null}
          last={money.instalments
            .flatMap((each) => (each.payer === payer && each.invoiced > 0 ? each.invoices : []))
            .at(-1)}
        />
      )}
      {crediting && <CreditNoteDialog {...issuing} invoice={crediting} />}
      {invoice && (
        <InvoicePaper
          invoice={invoice}
          actions={
            !invoice.corrects &&
            instalment.invoiced > 0 && (
              <Button onClick={() => setOpen({ crediting: invoice })}>
                {t('Issue Credit Note')}
              </Button>
            )
          }
          onClose={issuing.onClose}
        />
      )}
      {receipt && (
        <ReceiptPaper
          {...{ receipt, instalment }}
          supplier={money.supplier}
          property={deal.listingName}
          actions={
            <Button danger onClick={() => askToVoid(receipt)}>
              {t('Void')}
            </Button>
          }
          onClose={issuing.onClose}
        />
      )}
    </li>
  );
}
