import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, PagedList, Tag, usePageParam } from '@agent-panel/ui/core';
import { ReachButtons, recordStyles as styles } from '@agent-panel/ui/deals';
import { ContactsOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGE_SIZE } from '../inquiries-api';
import { useContactsQuery } from './clients-api';

function NoContacts({ q }: { q: string }): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();
  if (q) return <EmptyState title={t('Nobody matches this search')} />;
  return (
    <EmptyState
      icon={<ContactsOutlined />}
      title={t('No clients yet')}
      description={t(
        'Each lead becomes a client, and so does each owner with a phone or an email.',
      )}
    >
      {navigation.hasSection('inquiries') && (
        <Button type="primary" onClick={() => navigation.openSection('inquiries')}>
          {t('Go to Leads')}
        </Button>
      )}
    </EmptyState>
  );
}

export function ContactList({ q, onOpen }: { q: string; onOpen(id: number): void }): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = usePageParam();
  const query = useContactsQuery({ q, page, size: PAGE_SIZE });
  return (
    <PagedList query={query} onPage={setPage} empty={<NoContacts q={q} />}>
      {(contacts) => (
        <div className={styles.box}>
          <ul className={styles.rows}>
            {contacts.map(
              ({ id, name, phone, email, leads, listings, tags, inquiryId, doNotContact }) => (
                <li key={id}>
                  <button type="button" className={styles.words} onClick={() => onOpen(id)}>
                    <span className={styles.actions}>
                      <strong>
                        <bdi>{name}</bdi>
                      </strong>
                      {listings > 0 && <Tag>{t('Owner')}</Tag>}
                      {doNotContact && <Tag color="error">{t('Do not contact')}</Tag>}
                      {leads > 1 && <Tag>{t('Leads: {{total}}', { total: leads })}</Tag>}
                      {tags.map((tag) => (
                        <Tag key={tag}>{tag}</Tag>
                      ))}
                    </span>
                    <bdi dir="ltr" className={styles.quiet}>
                      {phone ?? email}
                    </bdi>
                  </button>
                  <ReachButtons
                    name={name}
                    phone={phone}
                    email={email}
                    inquiryId={inquiryId}
                    doNotContact={doNotContact}
                  />
                </li>
              ),
            )}
          </ul>
        </div>
      )}
    </PagedList>
  );
}
