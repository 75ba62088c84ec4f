import { MAX_SEARCH_LENGTH } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { TodayPanel } from '@agent-panel/ui/core';
import { ContactsOutlined, KeyOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useContactsQuery, useFilesQuery } from './clients-api';

const SHOWN = 5;

function Found({ q }: { q: string }): ReactNode {
  const { t } = useTranslation();
  const { openSection } = useHost().navigation;
  const contacts = useContactsQuery({ q, size: SHOWN });
  const files = useFilesQuery({ q, size: SHOWN });

  const panels = [
    {
      title: t('Clients'),
      icon: <ContactsOutlined />,
      query: contacts,
      items: contacts.data?.content.map(({ id, name, phone, email }) => ({
        key: id,
        title: name,
        detail: phone ?? email,
        onOpen: () => openSection('clients', { open: id }),
      })),
      onShowAll: () => openSection('clients', { q }),
    },
    {
      title: t('Owners and units'),
      icon: <KeyOutlined />,
      query: files,
      items: files.data?.content.map(({ listingId, listingName, ownerName, unitNumber }) => ({
        key: listingId,
        title: listingName,
        detail: [unitNumber, ownerName].filter(Boolean).join(' · '),
        onOpen: () => openSection('clients', { tab: 'owners', listing: listingId }),
      })),
      onShowAll: () => openSection('clients', { tab: 'owners', q }),
    },
  ];
  return panels
    .filter(({ query, items = [] }) => query.error || items.length > 0)
    .map((panel) => (
      <TodayPanel key={panel.title} {...panel} total={panel.query.data?.totalElements} />
    ));
}

/** Only the kinds of record of which something was found. */
export function FoundClients({ query }: { query: string }): ReactNode {
  const q = query.trim().slice(0, MAX_SEARCH_LENGTH);
  return useHost().navigation.hasSection('clients') && q ? <Found q={q} /> : null;
}
