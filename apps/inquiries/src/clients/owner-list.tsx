import { dubaiDate } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, PagedList, Tag, useFormat, usePageParam } from '@agent-panel/ui/core';
import { ReachButtons, recordStyles as styles } from '@agent-panel/ui/deals';
import type { ListingFile } from '@agent-panel/validation/deals';
import { KeyOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGE_SIZE } from '../inquiries-api';
import { useFilesQuery } from './clients-api';

function OwnerRow({ file, onOpen }: { file: ListingFile; onOpen(): void }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const {
    listingName,
    ownerName,
    ownerPhone,
    ownerEmail,
    unitNumber,
    occupancy,
    tenancyEnd,
    agreementExpiry,
    isExclusive,
  } = file;
  return (
    <li>
      <button type="button" className={styles.words} onClick={onOpen}>
        <strong>
          <bdi>{listingName}</bdi>
        </strong>
        <bdi className={styles.quiet}>{[unitNumber, ownerName].filter(Boolean).join(' · ')}</bdi>
        <span className={styles.actions}>
          {occupancy === 'vacant' && <Tag>{t('Vacant')}</Tag>}
          {occupancy !== 'vacant' && tenancyEnd && (
            <Tag>{t('Tenanted until {{day}}', { day: format.date(tenancyEnd) })}</Tag>
          )}
          {isExclusive && <Tag>{t('Exclusive')}</Tag>}
          {agreementExpiry && agreementExpiry < dubaiDate(new Date()) && (
            <Tag color="warning">{t('Agreement expired')}</Tag>
          )}
        </span>
      </button>
      <ReachButtons
        name={ownerName ?? listingName}
        phone={ownerPhone}
        email={ownerEmail}
        doNotContact={file.doNotContact}
      />
    </li>
  );
}

function NoOwners(): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();
  return (
    <EmptyState
      icon={<KeyOutlined />}
      title={t('No owners yet')}
      description={t(
        'Choose "Owner and buyers" in the menu of a listing, or import a sheet that names owners.',
      )}
    >
      {navigation.hasSection('my-listings') && (
        <Button type="primary" onClick={() => navigation.openSection('my-listings')}>
          {t('Go to My Listings')}
        </Button>
      )}
    </EmptyState>
  );
}

interface Props {
  q: string;
  isDue: boolean;
  onOpen(listingId: number): void;
}

export function OwnerList({ q, isDue, onOpen }: Props): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = usePageParam();
  const query = useFilesQuery({ q, page, size: PAGE_SIZE, due: isDue ? 'renewal' : undefined });
  return (
    <PagedList
      query={query}
      onPage={setPage}
      empty={q || isDue ? <EmptyState title={t('Nothing found')} /> : <NoOwners />}
    >
      {(files) => (
        <div className={styles.box}>
          <ul className={styles.rows}>
            {files.map((file) => (
              <OwnerRow key={file.listingId} file={file} onOpen={() => onOpen(file.listingId)} />
            ))}
          </ul>
        </div>
      )}
    </PagedList>
  );
}
