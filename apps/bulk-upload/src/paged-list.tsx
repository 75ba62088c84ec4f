import { LoadFailure, Pager } from '@agent-panel/ui/core';
import type { Page } from '@agent-panel/validation/core';
import { Skeleton } from 'antd';
import type { ReactNode } from 'react';
import styles from './bulk-upload.module.css';

interface Props<Item> {
  query: { data?: Page<Item>; error?: unknown; refetch(): void };
  failureTitle: string;
  empty: ReactNode;
  renderItem(item: Item): ReactNode;
  onPage(page: number): void;
}

export function PagedList<Item>({
  query,
  failureTitle,
  empty,
  renderItem,
  onPage,
}: Props<Item>): ReactNode {
  const { data, error, refetch } = query;
  if (error) return <LoadFailure title={failureTitle} error={error} onRetry={refetch} />;
  if (!data) return <Skeleton active title={false} />;
  if (data.totalElements === 0) return empty;
  return (
    <div>
      <ul className={styles.list}>{data.content.map(renderItem)}</ul>
      <Pager page={data} simple onChange={onPage} />
    </div>
  );
}
