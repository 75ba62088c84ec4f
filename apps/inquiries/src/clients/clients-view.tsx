import { useHost } from '@agent-panel/remote-kit';
import { lazyDialog, PageHeader, SearchBox } from '@agent-panel/ui/core';
import { useIdParam, recordStyles as styles } from '@agent-panel/ui/deals';
import { PlusOutlined } from '@ant-design/icons';
import { Button, Checkbox, Segmented } from 'antd';
import { Fragment, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CallList } from '../buyers/call-list';
import { OwnerList } from './owner-list';
import { ContactList } from './contact-list';

const ContactDialog = lazyDialog(async () => (await import('./contact-dialog')).ContactDialog);
const PersonDialog = lazyDialog(async () => (await import('./person-dialog')).PersonDialog);
const ShortlistDialog = lazyDialog(
  async () => (await import('../buyers/shortlist-dialog')).ShortlistDialog,
);

export function ClientsView(): ReactNode {
  const { t } = useTranslation();
  const { navigation, events, renderSlot } = useHost();
  const { params, setParams } = navigation;
  const [sendingTo, setSendingTo] = useState<number>();
  const [contactId, openContact] = useIdParam('open');
  const [listingId, openListing] = useIdParam('listing');
  const tabs = [
    { value: 'people', label: t('People') },
    { value: 'owners', label: t('Owners') },
    { value: 'calls', label: t('To call') },
  ];
  const tab = tabs.find(({ value }) => value === params['tab'])?.value ?? 'people';
  const q = params['q'] ?? '';
  const isDue = params['due'] === 'renewal';

  function closeFile(): void {
    setParams({ listing: undefined, part: undefined });
    // Its owner may have been edited, which another remote stored.
    events.emit('leads.changed');
  }

  return (
    <>
      <PageHeader
        title={t('Clients')}
        description={t('Everyone behind your leads and listings, once each.')}
      >
        <Button
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          onClick={() => setParams({ add: 1 })}
        >
          {t('Add Client')}
        </Button>
      </PageHeader>
      <div className={styles.stack}>
        <div className={styles.toolbar}>
          <Segmented
            aria-label={t('Show')}
            options={tabs}
            value={tab}
            onChange={(next) => setParams({ tab: next, page: undefined })}
          />
          {tab !== 'calls' && (
            <SearchBox
              className={styles.search}
              value={q}
              placeholder={
                tab === 'owners' ? t('Owner, phone, unit or property') : t('Name, phone or email')
              }
              onSearch={(text) => setParams({ q: text, page: undefined }, { replace: true })}
            />
          )}
          {tab === 'owners' && (
            <Checkbox
              checked={isDue}
              onChange={({ target }) =>
                setParams({ due: target.checked ? 'renewal' : undefined, page: undefined })
              }
            >
              {t('Renewals due')}
            </Checkbox>
          )}
        </div>
        {tab === 'people' && <ContactList q={q} onOpen={openContact} />}
        {tab === 'owners' && <OwnerList q={q} isDue={isDue} onOpen={openListing} />}
        {tab === 'calls' && <CallList />}
      </div>
      {params['add'] && (
        <PersonDialog
          onSaved={(id) => setParams({ add: undefined, open: id })}
          onClose={() => setParams({ add: undefined })}
        />
      )}
      {contactId && <ContactDialog key={contactId} id={contactId} onClose={() => openContact()} />}
      {listingId && (
        <Fragment key={listingId}>
          {renderSlot('listing-file', {
            listingId,
            firstPart: params['part'],
            onSend: setSendingTo,
            onClose: closeFile,
          })}
        </Fragment>
      )}
      {listingId && sendingTo && (
        <ShortlistDialog
          listingIds={[listingId]}
          inquiryId={sendingTo}
          onClose={() => setSendingTo(undefined)}
        />
      )}
    </>
  );
}
