import { PagedList } from '@agent-panel/ui/core';
import { Skeleton } from 'antd';
import type { ComponentProps, ReactNode } from 'react';
import styles from './bulk-upload.module.css';

interface Props<Item> extends Omit<ComponentProps<typeof PagedList<Item>>, 'children'> {
  renderItem(item: Item): ReactNode;
}

/** A paged list inside a card. */
export function ShortList<Item>({ renderItem, ...list }: Props<Item>): ReactNode {
  return (
    <div>
      <PagedList {...list} simple keepsLast skeleton={<Skeleton active title={false} />}>
        {(items) => <ul className={styles.list}>{items.map(renderItem)}</ul>}
      </PagedList>
    </div>
  );
}
