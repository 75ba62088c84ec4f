import type { Page } from '@agent-panel/validation/core';
import type { ComponentProps, ReactNode } from 'react';
import { Loaded, type LoadedProps } from './loaded';
import { Pager } from './pager';

interface Props<Item> extends Omit<LoadedProps<Page<Item>>, 'children'> {
  empty: ReactNode;
  /** A pager of two arrows, for a narrow place. */
  simple?: boolean;
  onPage: ComponentProps<typeof Pager>['onChange'];
  children(items: Item[]): ReactNode;
}

/** One page of a list, or its loading, empty or failed state. */
export function PagedList<Item>({
  empty,
  simple,
  onPage,
  children,
  ...loading
}: Props<Item>): ReactNode {
  return (
    <Loaded {...loading}>
      {(page) => (
        <>
          {page.totalElements === 0 ? empty : children(page.content)}
          <Pager
            simple={simple}
            page={page}
            isStale={!loading.query.currentData}
            onChange={onPage}
          />
        </>
      )}
    </Loaded>
  );
}
