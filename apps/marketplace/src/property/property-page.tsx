import { addressIn } from '@agent-panel/domain/core';
import { useHost } from '@agent-panel/remote-kit';
import { useListingName } from '@agent-panel/ui/listings';
import type { PublicListing } from '@agent-panel/validation/marketplace';
import { Alert } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AbsentPage } from '../absent-page';
import { AgentCard } from '../agent/agent-card';
import { FirmFooter } from '../firm/firm-footer';
import { useCountViewMutation, useListingQuery } from '../marketplace-api';
import shared from '../marketplace.module.css';
import { PageTitle } from '../page-title';
import { useFormJump } from '../use-form-jump';
import { usePageLink } from '../use-page-link';
import { AdvertBody } from './advert-body';
import { InquiryForm } from './inquiry-form';
import { Letterhead } from './letterhead';
import { PropertyHeader } from './property-header';
import styles from './property.module.css';
import { SimilarListings } from './similar-listings';

function LoadedProperty({ listing }: { listing: PublicListing }): ReactNode {
  const { t, i18n } = useTranslation();
  const linkTo = usePageLink();
  const [countView] = useCountViewMutation();
  const [contact, goToForm] = useFormJump();
  const { id, agent, isSold } = listing;
  const name = useListingName()(listing);
  const isOwn = useHost().session.profile?.id === agent.id;
  const url = addressIn(i18n.language, `${location.origin}/property/${id}`);

  useEffect(() => {
    if (!isOwn) void countView(id);
  }, [countView, id, isOwn]);

  return (
    <div className={`${shared.stack} ${styles.page}`}>
      <PageTitle name={name} />
      <Letterhead firm={listing.firm} />
      <PropertyHeader listing={listing} url={url} onInquire={goToForm} />
      {isSold && (
        <Alert
          type="warning"
          showIcon
          title={
            listing.availability === 'rented'
              ? t('This property has been rented.')
              : t('This property has been sold.')
          }
        />
      )}
      {isSold && <SimilarListings id={id} />}
      <div className={shared.columns}>
        <div className={shared.panel}>
          <AdvertBody listing={listing} />
        </div>
        <aside
          ref={contact}
          className={`${shared.panel} ${styles.contact}`}
          aria-label={t('Agent')}
        >
          <AgentCard
            agent={agent}
            avatarSize={64}
            topic={{
              subject: name,
              greeting: t('I am interested in {{name}}: {{url}}', { name, url }),
            }}
            name={
              <a className={styles.agentName} {...linkTo(`/agent/${agent.id}`)}>
                <bdi>{agent.name}</bdi>
              </a>
            }
          />
          {!isSold && (
            <section className={`${styles.inquiry} ${shared.screenOnly}`}>
              <h2 className={shared.heading}>{t('Ask about this property')}</h2>
              <InquiryForm listing={listing} />
            </section>
          )}
        </aside>
      </div>
      {!isSold && <SimilarListings id={id} />}
      <FirmFooter />
    </div>
  );
}

export function PropertyPage({ id = '' }: { id?: string }): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = useListingQuery(id);
  return data ? (
    <LoadedProperty listing={data} />
  ) : (
    <AbsentPage error={error} missingTitle={t('Property not found')} onRetry={refetch} />
  );
}
