import { MAX_SEARCH_LENGTH } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { TodayPanel } from '@agent-panel/ui/core';
import { ContactsOutlined, KeyOutlined, TrophyOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDealsQuery } from '../board/board-api';
import { STAGE_LABELS } from '../board/stage-labels';
import { useContactsQuery } from '../clients/clients-api';
import { useFilesQuery } from '../deals-api';

const SHOWN = 5;

function Found({ q }: { q: string }): ReactNode {
  const { t } = useTranslation();
  const { openSection } = useHost().navigation;
  const contacts = useContactsQuery({ q, size: SHOWN });
  const files = useFilesQuery({ q, size: SHOWN });
  const deals = useDealsQuery({ q, size: SHOWN });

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
    {
      title: t('Deals'),
      icon: <TrophyOutlined />,
      query: deals,
      items: deals.data?.content.map(({ id, listingName, clientName, stage }) => ({
        key: id,
        title: listingName,
        detail: clientName,
        when: t(STAGE_LABELS[stage]),
        onOpen: () => openSection('deals', { deal: id }),
      })),
      onShowAll: () => openSection('deals', { q }),
    },
  ];
  return panels
    .filter(({ query, items = [] }) => query.error || items.length > 0)
    .map((panel) => (
      <TodayPanel key={panel.title} {...panel} total={panel.query.data?.totalElements} />
    ));
}

/** Only the kinds of record of which something was found. */
export function SearchResults({ query }: { query: string }): ReactNode {
  const q = query.trim().slice(0, MAX_SEARCH_LENGTH);
  return useHost().navigation.hasSection('clients') && q ? <Found q={q} /> : null;
}
