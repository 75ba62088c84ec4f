import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, Loaded, PageHeader, RowList, useAction } from '@agent-panel/ui/core';
import type { AgencyRow } from '@agent-panel/validation/firms';
import { Switch } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';
import { AddAgencyButton } from './add-agency-button';
import { BrandButton } from './brand-button';
import {
  useAgenciesQuery,
  useBrandQuery,
  useChangeAgencyMutation,
  type AgencyChange,
} from './firms-api';
import { WebsiteButton } from './website-button';

function FirmRow(firm: AgencyRow): ReactNode {
  const { t } = useTranslation();
  const { events } = useHost();
  const act = useAction();
  const [changeAgency, { isLoading }] = useChangeAgencyMutation();
  const change = (changes: AgencyChange): Promise<boolean> =>
    act(() => changeAgency({ id: firm.id, ...changes }), {
      success: t('Saved'),
      // Either switch can change what this admin may do.
      onDone: () => events.emit('profile.changed'),
    });
  const settings = [
    ['isManagedByMe', t('I manage this firm')],
    ['approvesOwn', t('Managers approve its own listings')],
  ] as const;
  return (
    <li>
      <strong className={styles.words}>
        <bdi>{firm.name}</bdi>
      </strong>
      {settings.map(([setting, label]) => (
        <label key={setting} className={styles.switch}>
          <Switch
            checked={firm[setting]}
            loading={isLoading}
            onChange={(isOn) => change({ [setting]: isOn })}
          />
          {label}
        </label>
      ))}
      <WebsiteButton firm={firm} />
    </li>
  );
}

export function FirmsView(): ReactNode {
  const { t } = useTranslation();
  const { data: brand } = useBrandQuery(undefined);
  return (
    <>
      <PageHeader
        title={t('Firms and Brand')}
        description={t('The firms on this site, and how the site looks.')}
      >
        {brand && <BrandButton brand={brand} />}
        <AddAgencyButton />
      </PageHeader>
      <Loaded<AgencyRow[]> query={useAgenciesQuery(undefined)}>
        {(agencies) =>
          agencies.length === 0 ? (
            <EmptyState title={t('No firm yet')} />
          ) : (
            <RowList>
              {agencies.map((agency) => (
                <FirmRow key={agency.id} {...agency} />
              ))}
            </RowList>
          )
        }
      </Loaded>
    </>
  );
}
