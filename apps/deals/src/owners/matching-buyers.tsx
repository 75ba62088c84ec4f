import { useHost, type Slots } from '@agent-panel/remote-kit';
import { PagedList } from '@agent-panel/ui/core';
import {
  ReachButtons,
  TitledBox,
  MatchReasons,
  recordStyles as styles,
} from '@agent-panel/ui/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddedPlacesQuery, useBuyerMatchesQuery } from './owners-api';

export function MatchingBuyers({
  listingId,
  onSend,
}: Pick<Slots['listing-file'], 'listingId' | 'onSend'>): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();
  const [page, setPage] = useState(0);
  useAddedPlacesQuery(undefined);
  const query = useBuyerMatchesQuery({ id: listingId, page });

  return (
    <TitledBox title={t('Clients whom it fits')}>
      <PagedList
        query={query}
        simple
        onPage={setPage}
        empty={
          <p className={styles.quiet}>
            {t('None of your open leads has a requirement that it meets.')}
          </p>
        }
      >
        {(matches) => (
          <ul className={styles.rows}>
            {matches.map(({ inquiryId, name, phone, email, requirement, reasons }) => (
              <li key={inquiryId}>
                <button
                  type="button"
                  className={styles.words}
                  onClick={() => navigation.openSection('inquiries', { open: inquiryId })}
                >
                  <strong>
                    <bdi>{name}</bdi>
                  </strong>
                  <MatchReasons wanted={requirement} reasons={reasons} />
                </button>
                <ReachButtons name={name} phone={phone} email={email} inquiryId={inquiryId} />
                {onSend && (
                  <Button
                    aria-label={t('Send it to {{name}}', { name })}
                    onClick={() => onSend(inquiryId)}
                  >
                    {t('Send')}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </TitledBox>
  );
}
