import { useHost } from '@agent-panel/remote-kit';
import { Loaded, PageHeader } from '@agent-panel/ui/core';
import type { AgencyRow } from '@agent-panel/validation/firms';
import { Card, Flex, Steps } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AddAgencyButton } from './add-agency-button';
import { BrandButton } from './brand-button';
import { useAgenciesQuery, useAgentCountQuery, useBrandQuery } from './firms-api';
import { WebsiteButton } from './website-button';

function SetUpSteps({ firm }: { firm: AgencyRow | undefined }): ReactNode {
  const { t } = useTranslation();
  const { renderSlot } = useHost();
  const { data: brand } = useBrandQuery(undefined);
  const { data: agents = 0 } = useAgentCountQuery(undefined);

  const steps = [
    {
      title: t('The firm'),
      isDone: Boolean(firm),
      text: firm?.name ?? t('It owns the listings and leads that its agents make.'),
      action: !firm && <AddAgencyButton />,
    },
    {
      title: t('Its brand'),
      isDone: Object.values(brand ?? {}).some(Boolean),
      text: brand?.name ?? t('The name, logo and colour that buyers see.'),
      action: (
        <Flex wrap gap="small">
          {brand && <BrandButton brand={brand} />}
          {firm && <WebsiteButton firm={firm} />}
        </Flex>
      ),
    },
    {
      title: t('Its people'),
      isDone: agents > 0,
      text: t('Agents who have joined: {{total}}', { total: agents }),
      action: firm && renderSlot('firm-invite', { firmId: firm.id }),
    },
    {
      title: t('Its stock'),
      isDone: false,
      text: t(
        'Bring it in under Bulk Upload, and approve it in the Property Queue. This page then leaves the menu.',
      ),
    },
  ];
  const current = steps.findIndex(({ isDone }) => !isDone);

  return (
    <Card style={{ maxInlineSize: 720 }}>
      <Steps
        orientation="vertical"
        current={current}
        items={steps.map(({ title, isDone, text, action }, index) => ({
          title,
          status: isDone ? 'finish' : index === current ? 'process' : 'wait',
          content: (
            <Flex vertical align="start" gap="small">
              <bdi>{text}</bdi>
              {action}
            </Flex>
          ),
        }))}
      />
    </Card>
  );
}

export function SetUpView(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PageHeader
        title={t('Set-up')}
        description={t('Four steps from an empty site to a working firm.')}
      />
      <Loaded<AgencyRow[]> query={useAgenciesQuery(undefined)}>
        {([firm]) => <SetUpSteps firm={firm} />}
      </Loaded>
    </>
  );
}
