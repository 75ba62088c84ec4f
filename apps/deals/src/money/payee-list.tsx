import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, FormDialog, Loaded, NumberInput, RowList } from '@agent-panel/ui/core';
import { useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Payee } from '@agent-panel/validation/deals';
import { Button, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddPayoutMutation, usePayeesQuery, useSetUsualShareMutation } from './money-api';
import { TransferDialog } from './transfer-dialog';

function PayeeRow({
  payee: { id, name, isMember, agentPercent, owed },
}: {
  payee: Payee;
}): ReactNode {
  const { t } = useTranslation();
  const { setParams } = useHost().navigation;
  const aed = useAed();
  const [addPayout] = useAddPayoutMutation();
  const [setShare] = useSetUsualShareMutation();
  const [form, setForm] = useState<'pay' | 'share'>();
  const close = (): void => setForm(undefined);
  const payTitle = owed < 0 ? t('Record Repayment') : t('Record Pay');

  return (
    <li>
      <button
        type="button"
        className={styles.words}
        onClick={() => setParams({ list: 'statement', member: id })}
      >
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span>
          {owed < 0
            ? t('Was paid {{amount}} too much', { amount: aed(-owed) })
            : t('{{amount}} owed', { amount: aed(owed) })}
        </span>
      </button>
      <div className={styles.actions}>
        {owed !== 0 && (
          <Button size="small" onClick={() => setForm('pay')}>
            {payTitle}
          </Button>
        )}
        {isMember && (
          <Button size="small" onClick={() => setForm('share')}>
            {t('Usual Share')}
            {agentPercent !== null && ` · ${agentPercent}%`}
          </Button>
        )}
      </div>
      {form === 'pay' && (
        <TransferDialog
          title={`${payTitle}: ${name}`}
          owed={owed}
          send={(body) => addPayout({ id, body }).unwrap()}
          onClose={close}
        />
      )}
      {form === 'share' && (
        <FormDialog<Pick<Payee, 'agentPercent'>>
          title={`${t('Usual Share')}: ${name}`}
          description={t("Their new deals start with this. Left empty, it is the firm's default.")}
          submitLabel={t('Save')}
          success={t('Saved')}
          initialValues={{ agentPercent }}
          send={(body) => setShare({ id, body }).unwrap()}
          onClose={close}
        >
          <Form.Item name="agentPercent" label={t("Agent's share, %")}>
            <NumberInput kind="percent" />
          </Form.Item>
        </FormDialog>
      )}
    </li>
  );
}

export function PayeeList(): ReactNode {
  const { t } = useTranslation();
  const query = usePayeesQuery(undefined);
  return (
    <Loaded query={query}>
      {(payees) =>
        payees.length === 0 ? (
          <EmptyState title={t('Nothing is owed')} />
        ) : (
          <RowList>
            {payees.map((payee) => (
              <PayeeRow key={payee.id} payee={payee} />
            ))}
          </RowList>
        )
      }
    </Loaded>
  );
}
