import { EmptyState, Loaded, PageHeader, useAction } from '@agent-panel/ui/core';
import type { AgencyRow } from '@agent-panel/validation/firms';
import { Switch } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';
import { AddAgencyButton } from './add-agency-button';
import { BrandButton } from './brand-button';
import { useAgenciesQuery, useBrandQuery, useLetApproveMutation } from './firms-api';

function FirmRow({ id, name, approvesOwn }: AgencyRow): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [letApprove, { isLoading }] = useLetApproveMutation();
  return (
    <li className={styles.row}>
      <div className={styles.words}>
        <strong>
          <bdi>{name}</bdi>
        </strong>
      </div>
      <label className={styles.switch}>
        <Switch
          checked={approvesOwn}
          loading={isLoading}
          onChange={(isOn) =>
            act(() => letApprove({ id, approvesOwn: isOn }), { success: t('Saved') })
          }
        />
        {t('Managers approve its own listings')}
      </label>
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
        description={t('The agencies on this site, and how the site looks.')}
      >
        {brand && <BrandButton brand={brand} />}
        <AddAgencyButton />
      </PageHeader>
      <Loaded<AgencyRow[]> query={useAgenciesQuery(undefined)}>
        {(agencies) =>
          agencies.length === 0 ? (
            <EmptyState title={t('No firm yet')} />
          ) : (
            <ul className={styles.rows}>
              {agencies.map((agency) => (
                <FirmRow key={agency.id} {...agency} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}
