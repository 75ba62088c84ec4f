import { LoadFailure } from '@agent-panel/ui/core';
import type { ListedInquiry } from '@agent-panel/validation/leads';
import { Modal, Skeleton } from 'antd';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { InquiryActivity } from './follow-up/inquiry-activity';
import { LIVE, useLeadPageQuery } from './inquiries-api';
import styles from './inquiries.module.css';
import { InquiryDetails } from './inquiry-details';

interface Props {
  id: string;
  /** The list's copy, shown until the server's arrives. A link may name one that is on another page. */
  listed: ListedInquiry | undefined;
  onClose(): void;
}

function Content({ id, listed, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const {
    data: page,
    error,
    refetch,
  } = useLeadPageQuery(id, {
    ...LIVE,
    // A poll that brings nothing new renders nothing.
    selectFromResult: (result) => ({ data: result.data, error: result.error }),
  });
  const inquiry = page?.inquiry ?? listed;

  if (inquiry)
    return (
      <div className={styles.columns}>
        <InquiryDetails inquiry={inquiry} page={page} onClose={onClose} />
        <InquiryActivity inquiry={inquiry} page={page} error={error} onRetry={refetch} />
      </div>
    );
  if (error)
    return (
      <LoadFailure title={t('This inquiry could not be loaded')} error={error} onRetry={refetch} />
    );
  return <Skeleton active />;
}

export const InquiryDialog = memo(function InquiryDialog(props: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal
      open
      centered
      width={920}
      title={t('Inquiry Details')}
      footer={null}
      onCancel={props.onClose}
    >
      <Content {...props} />
    </Modal>
  );
});
