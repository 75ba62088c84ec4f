import { useCan } from '@agent-panel/remote-kit';
import { DecisionButton, useAction, useFormat } from '@agent-panel/ui/core';
import { Facts, TitledBox, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRenewMutation } from './board-api';
import { TenancyDialog } from './tenancy-dialog';

export function DealTenancy({
  deal,
  onRenewed,
}: {
  deal: Deal;
  onRenewed(id: number): void;
}): ReactNode {
  const { t } = useTranslation();
  const [act, format, aed] = [useAction(), useFormat(), useAed()];
  const canChange = useCan('work-clients');
  const [renew] = useRenewMutation();
  const [isEditing, setIsEditing] = useState(false);
  const { id, tenancy, stage } = deal;
  const actions = (
    <div className={styles.actions}>
      {stage === 'won' && tenancy && (
        <DecisionButton
          size="small"
          onClick={() => act(() => renew({ dealId: id }), { onDone: (next) => onRenewed(next.id) })}
        >
          {t('Renew')}
        </DecisionButton>
      )}
      <Button size="small" onClick={() => setIsEditing(true)}>
        {t('Edit Tenancy')}
      </Button>
    </div>
  );

  return (
    <TitledBox title={deal.isRenewal ? t('Renewal') : t('Tenancy')} action={canChange && actions}>
      {tenancy && (
        <Facts
          items={[
            [t('Starts on'), format.date(tenancy.startsOn)],
            [t('Ends on'), format.date(tenancy.endsOn)],
            [t('Deposit'), tenancy.deposit !== null && aed(tenancy.deposit)],
            [t('Ejari number'), tenancy.ejariNumber],
            ...tenancy.cheques.map(({ dueOn, amount, number }, index): [string, string] => [
              t('Cheque {{number}}', { number: index + 1 }),
              [format.date(dueOn), aed(amount), number].filter(Boolean).join(' · '),
            ]),
          ]}
        />
      )}
      {isEditing && <TenancyDialog deal={deal} onClose={() => setIsEditing(false)} />}
    </TitledBox>
  );
}
