import { PagedList, usePageParam, UserAvatar } from '@agent-panel/ui/core';
import type { TeamMember } from '@agent-panel/validation/marketplace';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTeamQuery } from '../marketplace-api';
import shared from '../marketplace.module.css';
import { usePageLink } from '../use-page-link';
import { FirmPage } from './firm-page';
import { FIRM_PATHS } from './firm-paths';
import styles from './firm.module.css';

function Team(): ReactNode {
  const { t } = useTranslation();
  const linkTo = usePageLink();
  const [page, setPage] = usePageParam();
  const query = useTeamQuery(page);
  if (query.data?.totalElements === 0) return null;

  return (
    <section>
      <h2 className={shared.heading}>{t('Our team')}</h2>
      <PagedList<TeamMember> query={query} empty={null} onPage={setPage}>
        {(members) => (
          <ul className={styles.team}>
            {members.map(({ id, name, profilePicture, brn }) => (
              <li key={id} className={shared.panel}>
                <UserAvatar url={profilePicture} size={64} />
                <div>
                  <a {...linkTo(`/agent/${id}`)}>
                    <strong>
                      <bdi>{name}</bdi>
                    </strong>
                  </a>
                  {brn && <p className={shared.quiet}>{t('BRN {{brn}}', { brn })}</p>}
                </div>
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </section>
  );
}

export function AboutPage(): ReactNode {
  const { t, i18n } = useTranslation();
  const linkTo = usePageLink();
  return (
    <FirmPage title={t('About us')}>
      {({ name, about, aboutAr }) => (
        <>
          <section className={shared.panel}>
            <h1 className={shared.title}>
              <bdi>{name}</bdi>
            </h1>
            <p className={styles.about}>
              <bdi>{i18n.language === 'ar' ? (aboutAr ?? about) : (about ?? aboutAr)}</bdi>
            </p>
            <Button type="primary" {...linkTo(FIRM_PATHS.listWithUs)}>
              {t('List with us')}
            </Button>
          </section>
          <Team />
        </>
      )}
    </FirmPage>
  );
}
