import { CLIENT_LIMITS, OFFER_PARTIES } from '@agent-panel/domain/deals';
import {
  DecisionButton,
  FormDialog,
  NumberInput,
  useAction,
  useFormat,
} from '@agent-panel/ui/core';
import { TitledBox, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal, OfferInput } from '@agent-panel/validation/deals';
import { Button, Form, Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddOfferMutation, useRemoveOfferMutation } from './board-api';
import { PARTY_LABELS } from './stage-labels';

function OfferDialog({
  deal: { id, offers },
  onClose,
}: {
  deal: Deal;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [addOffer] = useAddOfferMutation();
  return (
    <FormDialog<OfferInput>
      title={t('Add an Offer')}
      description={t(
        "It becomes the deal's price. The owner's report shows the amount, and not your note.",
      )}
      submitLabel={t('Save')}
      success={t('Offer added')}
      initialValues={{ party: offers[0]?.party === 'client' ? 'owner' : 'client' }}
      send={(body) => addOffer({ id, body }).unwrap()}
      onClose={onClose}
    >
      <Form.Item name="party">
        <Radio.Group
          aria-label={t('Whose offer')}
          options={OFFER_PARTIES.map((value) => ({ value, label: t(PARTY_LABELS[value]) }))}
        />
      </Form.Item>
      <Form.Item required name="amount" label={t('Amount')}>
        <NumberInput kind="money" />
      </Form.Item>
      <Form.Item name="note" label={t('Note')}>
        <Input dir="auto" maxLength={CLIENT_LIMITS.note} />
      </Form.Item>
    </FormDialog>
  );
}

export function DealOffers({ deal }: { deal: Deal }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const aed = useAed();
  const [removeOffer] = useRemoveOfferMutation();
  const [isAdding, setIsAdding] = useState(false);
  const isOpen = deal.stage === 'offer';

  return (
    <TitledBox
      title={t('Offers')}
      action={
        isOpen && (
          <Button size="small" onClick={() => setIsAdding(true)}>
            {t('Add an Offer')}
          </Button>
        )
      }
    >
      <ul className={styles.rows}>
        {deal.offers.map(({ id, party, amount, note, createdAt }) => (
          <li key={id}>
            <span className={styles.words}>
              <strong>{aed(amount)}</strong>
              <span className={styles.quiet}>
                {t(PARTY_LABELS[party])} · {format.date(createdAt)}
              </span>
              {note && <bdi>{note}</bdi>}
            </span>
            {isOpen && deal.offers.length > 1 && (
              <DecisionButton
                size="small"
                onClick={() =>
                  act(() => removeOffer({ id: deal.id, offerId: id }), {
                    success: t('Offer removed'),
                  })
                }
              >
                {t('Remove')}
              </DecisionButton>
            )}
          </li>
        ))}
      </ul>
      {isAdding && <OfferDialog deal={deal} onClose={() => setIsAdding(false)} />}
    </TitledBox>
  );
}
