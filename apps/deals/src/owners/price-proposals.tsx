import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import {
  DecisionButton,
  FormDialog,
  NumberInput,
  Tag,
  useAction,
  useFormat,
} from '@agent-panel/ui/core';
import { TitledBox, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Proposal, ProposalInput } from '@agent-panel/validation/deals';
import { Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProposePriceMutation, useWithdrawProposalMutation } from './owners-api';

const ANSWERS = {
  agreed: { label: 'The owner agreed', color: 'success' },
  declined: { label: 'The owner declined', color: 'error' },
  withdrawn: { label: 'Withdrawn', color: undefined },
  open: { label: 'Waiting for the owner', color: 'warning' },
};

function ProposalDialog({ listingId, onClose }: { listingId: number; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const [propose] = useProposePriceMutation();
  return (
    <FormDialog<ProposalInput>
      title={t('Propose a Price')}
      description={t(
        'The owner sees it on the report. If they agree, it goes to review while the listing stays on the site.',
      )}
      submitLabel={t('Propose')}
      success={t('It is on the report. Tell the owner to look.')}
      send={(body) => propose({ id: listingId, body }).unwrap()}
      onClose={onClose}
    >
      <Form.Item required name="amount" label={t('New price')}>
        <NumberInput kind="money" />
      </Form.Item>
      <Form.Item name="note" label={t('Why, for the owner')}>
        <Input.TextArea dir="auto" rows={3} maxLength={CLIENT_LIMITS.note} />
      </Form.Item>
    </FormDialog>
  );
}

export function PriceProposals({
  listingId,
  proposals,
}: {
  listingId: number;
  proposals: Proposal[];
}): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const aed = useAed();
  const [withdraw] = useWithdrawProposalMutation();
  const [isProposing, setIsProposing] = useState(false);

  return (
    <TitledBox
      title={t('Price')}
      action={
        <Button size="small" onClick={() => setIsProposing(true)}>
          {t('Propose a Price')}
        </Button>
      }
    >
      {proposals.length === 0 && (
        <p className={styles.quiet}>
          {t('The owner can agree to a new price on the report, and their answer is kept here.')}
        </p>
      )}
      <ul className={styles.rows}>
        {proposals.map(({ id, amount, answer, answeredAt, createdAt }) => (
          <li key={id}>
            <span className={styles.words}>
              <strong>{aed(amount)}</strong>
              <span className={styles.quiet}>{format.dateTime(answeredAt ?? createdAt)}</span>
            </span>
            <Tag color={ANSWERS[answer ?? 'open'].color}>{t(ANSWERS[answer ?? 'open'].label)}</Tag>
            {answer === null && (
              <DecisionButton
                size="small"
                onClick={() => act(() => withdraw(listingId), { success: t('Withdrawn') })}
              >
                {t('Withdraw')}
              </DecisionButton>
            )}
          </li>
        ))}
      </ul>
      {isProposing && (
        <ProposalDialog listingId={listingId} onClose={() => setIsProposing(false)} />
      )}
    </TitledBox>
  );
}
