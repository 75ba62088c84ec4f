import { EmptyState, usePageParam } from '@agent-panel/ui/core';
import { ListingDetails } from '@agent-panel/ui/listings';
import { projectInquiryInput } from '@agent-panel/validation/leads';
import type { PublicProject } from '@agent-panel/validation/marketplace';
import { Button, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AbsentPage } from '../absent-page';
import { ContactFields } from '../contact-fields';
import { FirmFooter } from '../firm/firm-footer';
import { linkTags } from '../link-tags';
import { ListingResults } from '../listing-results';
import { useAskAboutProjectMutation, useListingsQuery, useProjectQuery } from '../marketplace-api';
import shared from '../marketplace.module.css';
import { PageTitle } from '../page-title';
import { Neighbourhood } from '../property/neighbourhood';
import styles from '../property/property.module.css';
import { useFormJump } from '../use-form-jump';
import { VisitorForm } from '../visitor-form';
import { BuyersPlan } from './buyers-plan';

const UNITS_PER_PAGE = 6;

function ProjectForm({ id }: { id: number }): ReactNode {
  const { t } = useTranslation();
  const [send] = useAskAboutProjectMutation();
  return (
    <VisitorForm
      schema={projectInquiryInput}
      initialValues={{ message: t('Please send me the prices and the units that are available.') }}
      submitLabel={t('Send inquiry')}
      thanks={{
        title: t('Your inquiry has been sent'),
        description: t('An agent will contact you.'),
      }}
      send={(inquiry) => send({ ...inquiry, ...linkTags(), id })}
    >
      <ContactFields />
      <Form.Item name="message" label={t('Message')}>
        <Input.TextArea aria-required rows={3} dir="auto" />
      </Form.Item>
    </VisitorForm>
  );
}

function Units({ id }: { id: number }): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = usePageParam();
  const units = useListingsQuery({ projectId: id, sort: 'price-asc', page, size: UNITS_PER_PAGE });
  return (
    <section>
      <h2 className={shared.heading}>{t('Units on offer')}</h2>
      <ListingResults
        results={units}
        empty={<EmptyState title={t('No properties on offer at the moment')} />}
        onPage={setPage}
      />
    </section>
  );
}

function LoadedProject({ project }: { project: PublicProject }): ReactNode {
  const { t } = useTranslation();
  const [contact, goToForm] = useFormJump();
  const { id, name, developerName, projectType, takesInquiries, permitNumber } = project;

  return (
    <div className={shared.stack}>
      <PageTitle name={name} />
      <div className={styles.header}>
        <div>
          <h1 className={shared.title}>
            <bdi>{name}</bdi>
          </h1>
          <p className={shared.quiet}>{t('By {{developer}}', { developer: developerName })}</p>
        </div>
        {takesInquiries && (
          <Button type="primary" className={styles.toForm} onClick={goToForm}>
            {t('Inquire')}
          </Button>
        )}
      </div>
      <div className={takesInquiries ? shared.columns : undefined}>
        <div className={shared.panel}>
          <ListingDetails isProject listing={{ ...project, propertyType: projectType }}>
            <BuyersPlan {...project} />
            <Neighbourhood listing={project} />
            {permitNumber && (
              <p className={shared.quiet}>
                {t('Permit number')}: <bdi>{permitNumber}</bdi>
              </p>
            )}
          </ListingDetails>
        </div>
        {takesInquiries && (
          <aside
            ref={contact}
            className={`${shared.panel} ${styles.contact} ${shared.screenOnly}`}
            aria-label={t('Ask about this project')}
          >
            <h2 className={shared.heading}>{t('Ask about this project')}</h2>
            <ProjectForm id={id} />
          </aside>
        )}
      </div>
      {project.takesUnits && <Units id={id} />}
      <FirmFooter />
    </div>
  );
}

export function ProjectPage({ id = '' }: { id?: string }): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = useProjectQuery(id);
  return data ? (
    <LoadedProject project={data} />
  ) : (
    <AbsentPage error={error} missingTitle={t('Project not found')} onRetry={refetch} />
  );
}
