import type { Reviewer } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import type { ReactNode } from 'react';
import { EditProperty } from '../edit/edit-property';
import { ReviewedList } from './reviewed-list';

function ReviewedView({ reviewer }: { reviewer: Reviewer }): ReactNode {
  const editedId = useHost().navigation.params['edit'];
  return editedId ? (
    <EditProperty key={editedId} id={editedId} />
  ) : (
    <ReviewedList reviewer={reviewer} />
  );
}

export const AdminReviewedView = (): ReactNode => <ReviewedView reviewer="admin" />;
export const DeveloperReviewedView = (): ReactNode => <ReviewedView reviewer="developer" />;
