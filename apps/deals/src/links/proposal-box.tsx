import { useAction, useFormat } from '@agent-panel/ui/core';
import { Facts, TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import { usePrice } from '@agent-panel/ui/listings';
import type { OwnerReport, Proposal, ProposalAnswer } from '@agent-panel/validation/deals';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAnswerProposalMutation } from './links-api';

interface Props {
  token: string;
  proposal: Proposal;
  listing: OwnerReport['listing'];
  isInReview: boolean;
}

export function ProposalBox({ token, proposal, listing, isInReview }: Props): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const priceOf = usePrice();
  const [answerProposal] = useAnswerProposalMutation();
  const { id, amount, note, answer, answeredAt } = proposal;
  const price = priceOf({ ...listing, amount });

  if (answeredAt) {
    const said = { price, day: format.date(answeredAt) };
    return answer === 'agreed' ? (
      <Alert
        showIcon
        type="success"
        title={t('You agreed to {{price}} on {{day}}.', said)}
        description={isInReview && t('It shows on the site once it has been reviewed.')}
      />
    ) : (
      <Alert showIcon type="info" title={t('You declined {{price}} on {{day}}.', said)} />
    );
  }

  const ask = (choice: ProposalAnswer): Promise<boolean> =>
    act(() => answerProposal({ token, id, answer: choice }), {
      ask: {
        title:
          choice === 'agreed'
            ? t('Agree to {{price}}?', { price })
            : t('Decline {{price}}?', { price }),
        content: t(
          'Your answer is recorded, and your agent is told. To change it afterwards, speak to them.',
        ),
        okText: choice === 'agreed' ? t('Yes, I agree') : t('Yes, decline it'),
      },
      success: t('Your answer was recorded'),
    });

  return (
    <TitledBox title={t('Your agent proposes a new price')}>
      <Facts
        items={[
          [t('Present price'), priceOf(listing)],
          [t('Proposed price'), price],
        ]}
      />
      {note && (
        <p className={styles.said}>
          <bdi>{note}</bdi>
        </p>
      )}
      <div className={styles.actions}>
        <Button type="primary" onClick={() => ask('agreed')}>
          {t('Agree')}
        </Button>
        <Button onClick={() => ask('declined')}>{t('Decline')}</Button>
      </div>
    </TitledBox>
  );
}
