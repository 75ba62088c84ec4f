import { Loaded, Picture } from '@agent-panel/ui/core';
import type { Invitation } from '@agent-panel/validation/agents';
import { Flex, Modal, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AgencyDetails } from './agency-details';
import { AgencyHeading } from './agency-heading';
import { AgencyProperties, usePropertyCount } from './agency-properties';
import { AnswerButtons } from './answer-buttons';
import { useInvitationQuery } from './invitations-api';
import styles from './invitations.module.css';

function Content({ invitation }: { invitation: Invitation }): ReactNode {
  const { t } = useTranslation();
  const { agency } = invitation;
  const total = usePropertyCount(agency.id) ?? '…';
  return (
    <Flex vertical gap="middle">
      {agency.coverImageURL && (
        <Picture className={styles.cover} url={agency.coverImageURL} size="full" alt="" />
      )}
      <Flex wrap justify="space-between" align="center" gap="middle">
        <AgencyHeading invitation={invitation} />
        <Flex gap="small">
          <AnswerButtons invitation={invitation} />
        </Flex>
      </Flex>
      <Tabs
        items={[
          {
            key: 'details',
            label: t('Agency Details'),
            children: <AgencyDetails agency={agency} />,
          },
          {
            key: 'properties',
            label: t('Properties ({{total}})', { total }),
            children: <AgencyProperties agencyId={agency.id} />,
          },
        ]}
      />
    </Flex>
  );
}

export function InvitationDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const query = useInvitationQuery(id);
  return (
    <Modal
      open
      width={920}
      style={{ insetBlockStart: 32 }}
      title={t('Agency Invitation')}
      footer={null}
      onCancel={onClose}
    >
      <Loaded query={query} failure={t('Failed to fetch agency requests')}>
        {(invitation) => <Content invitation={invitation} />}
      </Loaded>
    </Modal>
  );
}
