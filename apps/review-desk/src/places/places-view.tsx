import { AREAS, foldForSearch, knownAreas, type Area } from '@agent-panel/domain/core';
import { PagedList, PageHeader, RowList, SearchBox, usePageParam } from '@agent-panel/ui/core';
import type { Page } from '@agent-panel/validation/core';
import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';
import { NoMatches } from '../lists/no-matches';
import { useSearchParam } from '../lists/use-search-param';
import { CommunityRow } from './community-row';
import { CommunityDialog } from './place-dialogs';
import { useAddedPlacesQuery } from './places-api';

const PAGE_SIZE = 12;

/** The site's own come first, newest first. */
function findCommunities(text: string, number: number): Page<Area> {
  const areas = knownAreas();
  const found = [...areas.slice(AREAS.length).reverse(), ...areas.slice(0, AREAS.length)].filter(
    ({ name, arabicName, shortForms, emirate }) =>
      foldForSearch([name, arabicName, ...shortForms, emirate].join(' ')).includes(
        foldForSearch(text),
      ),
  );
  const content = found.slice(number * PAGE_SIZE, (number + 1) * PAGE_SIZE);
  const totalPages = Math.ceil(found.length / PAGE_SIZE);
  return {
    content,
    number,
    totalPages,
    size: PAGE_SIZE,
    totalElements: found.length,
    numberOfElements: content.length,
    first: number === 0,
    last: number + 1 >= totalPages,
    empty: content.length === 0,
  };
}

export function PlacesView(): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = usePageParam();
  const [text, search] = useSearchParam();
  const [isAdding, setIsAdding] = useState(false);
  const { data: added, error, refetch } = useAddedPlacesQuery(undefined);

  return (
    <>
      <PageHeader
        title={t('Places')}
        description={t('The communities that addresses, filters and the map know.')}
      >
        <Button
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          onClick={() => setIsAdding(true)}
        >
          {t('New Community')}
        </Button>
      </PageHeader>
      <div className={styles.toolbar}>
        <SearchBox
          className={styles.search}
          value={text}
          placeholder={t('Search by name or emirate...')}
          onSearch={search}
        />
      </div>
      <PagedList<Area>
        query={{ currentData: added && findCommunities(text, page), error, refetch }}
        failure={t('Failed to fetch places')}
        empty={<NoMatches />}
        onPage={setPage}
      >
        {(areas) => (
          <RowList>
            {areas.map((area) => (
              <CommunityRow
                key={area.id}
                area={area}
                spellings={added?.spellings.filter(({ areaId }) => areaId === area.id) ?? []}
              />
            ))}
          </RowList>
        )}
      </PagedList>
      {isAdding && <CommunityDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}
