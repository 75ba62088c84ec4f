import { useCan } from '@agent-panel/remote-kit';
import { PICTURE_COLUMNS } from '@agent-panel/validation/import';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../choice';
import { KeepLiveChoice } from '../keep-live-choice';
import type { Preview } from '../reading/file-session';
import type { FileReviewState } from './use-file-review';

interface Props {
  preview: Preview;
  review: FileReviewState;
  /** Whether the caller can import for a firm, and the file names agents. */
  canAssign: boolean;
}

/** What the upload does beyond storing the rows. */
export function ImportChoices({ preview, review, canAssign }: Props): ReactNode {
  const { t } = useTranslation();
  const isAgent = useCan('sell');
  const { assignByEmail = false } = review.options;
  const hasPictures = [...PICTURE_COLUMNS, 'gallery' as const].some((name) =>
    preview.columns.includes(name),
  );
  return (
    <>
      {preview.outcomes.update > 0 && (
        <KeepLiveChoice keepLive={review.keepLive} onChange={review.setKeepLive} />
      )}
      {canAssign && isAgent && (
        <Choice
          label={t('Give each new listing to the member whose email it has')}
          hint={
            assignByEmail
              ? t('A listing that is already in keeps its agent.')
              : t('The new ones become your own listings.')
          }
          checked={assignByEmail}
          onChange={(checked) => review.change({ assignByEmail: checked })}
        />
      )}
      {preview.unknownAgents > 0 && (
        <Alert
          type="warning"
          showIcon
          title={t('Some listings name no member of the firm')}
          description={t(
            "Notes has their emails. Invite those agents first, or upload now and assign the listings in Firm's Stock.",
          )}
        />
      )}
      {hasPictures && (
        <Choice
          label={t('Copy the linked photos to this site')}
          hint={t('They then stay when the old site closes. Import History shows the progress.')}
          checked={review.copyPhotos}
          onChange={review.setCopyPhotos}
        />
      )}
    </>
  );
}
