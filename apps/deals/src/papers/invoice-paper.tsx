import { useFormat } from '@agent-panel/ui/core';
import { Facts, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Invoice } from '@agent-panel/validation/deals';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PaperDialog, Party } from './paper-dialog';

interface Props {
  invoice: Invoice;
  actions?: ReactNode;
  onClose(): void;
}

/** An invoice or a credit note. Without the firm's TRN it says nothing of tax. */
export function InvoicePaper({ invoice, actions, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { supplier, recipient, corrects, dueOn, net } = invoice;
  const aed = (amount: number): string => format.money(amount, 2);
  const isTaxed = supplier.trn !== null;
  const [plain, taxed] = corrects
    ? [t('Credit Note'), t('Tax Credit Note')]
    : [t('Invoice'), t('Tax Invoice')];
  const line: [string, ReactNode][] = corrects
    ? [
        [t('Invoiced value'), aed(corrects.netBefore)],
        [t('Correct value'), aed(corrects.netAfter)],
        [t('Difference'), aed(net)],
      ]
    : [
        [t('Quantity'), 1],
        [t('Unit price'), aed(net)],
        [t('Discount'), aed(0)],
        [t('Amount'), aed(net)],
      ];

  return (
    <PaperDialog
      title={isTaxed ? taxed : plain}
      from={supplier}
      actions={actions}
      onClose={onClose}
    >
      <Facts
        items={[
          [t('Number'), invoice.number],
          [t('Date of issue'), format.date(invoice.issuedOn)],
          [t('Date of supply'), format.date(invoice.suppliedOn)],
          [t('Due on'), dueOn && format.date(dueOn)],
          [t('Corrects'), corrects && `${corrects.number}, ${format.date(corrects.issuedOn)}`],
          [t('Reason'), invoice.reason],
        ]}
      />
      <div>
        <p className={styles.quiet}>{t('Issued to')}</p>
        {recipient ? (
          <Party party={recipient} />
        ) : (
          t('This person was erased. The whole paper is in their locked file.')
        )}
      </div>
      <strong>
        <bdi>{invoice.description}</bdi>
      </strong>
      <Facts
        items={[
          ...line,
          [t('VAT, {{percent}}%', { percent: invoice.vatPercent }), isTaxed && aed(invoice.vat)],
          [
            corrects ? t('Total credited') : t('Total payable'),
            <strong key="total">{aed(invoice.gross)}</strong>,
          ],
        ]}
      />
      {!corrects && supplier.bankDetails && (
        <p className={styles.said} dir="auto">
          {supplier.bankDetails}
        </p>
      )}
    </PaperDialog>
  );
}
