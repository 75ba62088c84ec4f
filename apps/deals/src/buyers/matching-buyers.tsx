import { useHost } from '@agent-panel/remote-kit';
import { PagedList } from '@agent-panel/ui/core';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../deals.module.css';
import { ReachButtons } from '../reach-buttons';
import { TitledBox } from '../titled-box';
import { useBuyerMatchesQuery } from './buyers-api';
import { MatchReasons } from './match-reasons';
import { ShortlistDialog } from './shortlist-dialog';

export function MatchingBuyers({ listingId }: { listingId: number }): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();
  const [page, setPage] = useState(0);
  const [sendingTo, setSendingTo] = useState<number>();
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
                <Button
                  aria-label={t('Send it to {{name}}', { name })}
                  onClick={() => setSendingTo(inquiryId)}
                >
                  {t('Send')}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </PagedList>
      {sendingTo && (
        <ShortlistDialog
          listingIds={[listingId]}
          inquiryId={sendingTo}
          onClose={() => setSendingTo(undefined)}
        />
      )}
    </TitledBox>
  );
}
