import { dubaiDate } from '@agent-panel/domain/listings';
import { DateInput, FormDialog, Loaded, Tag, useFormat } from '@agent-panel/ui/core';
import { TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import type { BrokerCard } from '@agent-panel/validation/deals';
import { Button, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { complianceApi } from '../compliance-api';

export function BrokerCards(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [setCard] = complianceApi.useSetCardMutation();
  const query = complianceApi.useBrokerCardsQuery(undefined);
  const [edited, setEdited] = useState<BrokerCard>();
  return (
    <TitledBox title={t("Brokers' cards")}>
      <Loaded query={query}>
        {(cards) => (
          <ul className={styles.rows}>
            {cards.map((card) => (
              <li key={card.id}>
                <span className={styles.words}>
                  <bdi>{[card.name, card.brn].filter(Boolean).join(' · ')}</bdi>
                  <span className={styles.quiet}>
                    {card.expiresOn
                      ? t('Valid until {{day}}', { day: format.date(card.expiresOn) })
                      : t('No expiry recorded')}
                  </span>
                </span>
                {card.expiresOn && card.expiresOn < dubaiDate(new Date()) && (
                  <Tag color="error">{t('Expired')}</Tag>
                )}
                <Button size="small" onClick={() => setEdited(card)}>
                  {t('Edit')}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {edited && (
        <FormDialog<Pick<BrokerCard, 'expiresOn'>>
          title={edited.name}
          description={t('The broker gets a task 30 days before.')}
          submitLabel={t('Save')}
          success={t('Saved')}
          initialValues={edited}
          send={(body) => setCard({ id: edited.id, body }).unwrap()}
          onClose={() => setEdited(undefined)}
        >
          <Form.Item name="expiresOn" label={t('Expires on')}>
            <DateInput />
          </Form.Item>
        </FormDialog>
      )}
    </TitledBox>
  );
}
