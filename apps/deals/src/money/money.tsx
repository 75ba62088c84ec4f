import { useCan, useHost } from '@agent-panel/remote-kit';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { InvoiceList } from './invoice-list';
import { OwedList } from './owed-list';
import { PayStatement } from './pay-statement';
import { PayeeList } from './payee-list';

export function Money(): ReactNode {
  const { t } = useTranslation();
  const {
    navigation: { params, setParams },
    firmId,
  } = useHost();
  const [keepsBooks, paysAgents, sells] = [
    useCan('keep-books'),
    useCan('settle-firm-deals'),
    useCan('sell'),
  ];
  const lists = [
    { id: 'owed', label: t('Owed to us'), List: OwedList, isOffered: keepsBooks },
    { id: 'agents', label: t('Owed to agents'), List: PayeeList, isOffered: paysAgents },
    { id: 'invoices', label: t('Invoices'), List: InvoiceList, isOffered: keepsBooks },
    {
      id: 'statement',
      label: t('Statement'),
      List: PayStatement,
      isOffered: firmId !== null && (sells || 'member' in params),
    },
  ].filter(({ isOffered }) => isOffered);
  const shown = lists.find(({ id }) => id === params['list']) ?? lists[0];

  return (
    <>
      {lists.length > 1 && (
        <div className={styles.actions}>
          {lists.map(({ id, label }) => (
            <Button
              key={id}
              shape="round"
              type={id === shown?.id ? 'primary' : 'default'}
              aria-pressed={id === shown?.id}
              onClick={() => setParams({ list: id, page: undefined, member: undefined })}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
      {shown && <shown.List />}
    </>
  );
}
