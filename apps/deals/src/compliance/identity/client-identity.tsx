import { callTo } from '@agent-panel/api-client';
import type { Slots } from '@agent-panel/remote-kit';
import { FormDialog, Loaded, useAction, useFormat } from '@agent-panel/ui/core';
import { Facts, ShareLink, TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Identity, IdentityFacts, IdentityReview } from '@agent-panel/validation/deals';
import { Button, Checkbox, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DocumentRow } from '../../documents/documents';
import { UploadButton } from '../../documents/upload-button';
import { useOptions } from '../../use-options';
import { complianceApi } from '../compliance-api';
import { ID_LABELS, RISK_LABELS } from '../compliance-labels';
import { useReload } from '../use-reload';
import { useStamp } from '../use-stamp';
import { IdentityFields } from './identity-fields';

interface Props {
  id: number;
  identity: Identity;
}

function Details({ id, identity }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [change] = complianceApi.useChangeIdentityMutation();
  const [edited, setEdited] = useState<Identity>();
  const { facts, sentAt } = identity;
  const owners = facts.beneficialOwners.map(({ name, nationality, percent }, at) => (
    <div key={at}>
      {[name, nationality, percent && `${format.number(percent, 4)}%`].filter(Boolean).join(' · ')}
    </div>
  ));
  return (
    <TitledBox
      title={t('Details')}
      action={
        <Button size="small" onClick={() => setEdited(identity)}>
          {t('Edit')}
        </Button>
      }
    >
      <Facts
        items={[
          [t('Full name'), facts.legalName],
          [t('Nationality'), facts.nationality],
          [t('Date of birth'), facts.bornOn && format.date(facts.bornOn)],
          [facts.idKind ? t(ID_LABELS[facts.idKind]) : t('ID number'), facts.idNumber],
          [t('Expires on'), facts.idExpiresOn && format.date(facts.idExpiresOn)],
          [t('Address'), facts.address],
          [t('Source of funds'), facts.sourceOfFunds],
          [
            t('Politically exposed'),
            facts.isExposed === null
              ? t('Not answered')
              : facts.isExposed
                ? t('Exposed')
                : t('Not exposed'),
          ],
          [t("A company's beneficial owners"), owners.length > 0 && owners],
          [t('Sent by the client'), sentAt && format.dateTime(sentAt)],
        ]}
      />
      {edited && (
        <FormDialog<IdentityFacts>
          title={t('Identity')}
          description={t(
            "Only their agent and the firm's managers see this. It is stored encrypted.",
          )}
          submitLabel={t('Save')}
          success={t('Saved')}
          initialValues={edited.facts}
          send={(values) => change({ id, body: { ...values, version: edited.version } }).unwrap()}
          onClose={() => setEdited(undefined)}
        >
          <IdentityFields />
        </FormDialog>
      )}
    </TitledBox>
  );
}

function Review({ id, identity: { risk, rated, checked, version } }: Props): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const stampOf = useStamp();
  const [review, { isLoading }] = complianceApi.useReviewIdentityMutation();
  const set = (body: IdentityReview): Promise<boolean> => act(() => review({ id, body }));
  return (
    <TitledBox title={t('Your assessment')}>
      <div className={styles.actions}>
        <Select
          allowClear
          aria-label={t('Risk rating')}
          placeholder={t('Not rated')}
          style={{ inlineSize: 170 }}
          value={risk}
          options={useOptions(RISK_LABELS)}
          onChange={(next) => set({ risk: next ?? null })}
        />
        {rated && <bdi className={styles.quiet}>{stampOf(rated)}</bdi>}
      </div>
      <div className={styles.actions}>
        <Checkbox
          checked={checked !== null}
          disabled={isLoading}
          onChange={({ target }) => set({ isChecked: target.checked, version })}
        >
          {t('I have checked the details against the ID')}
        </Checkbox>
        {checked && <bdi className={styles.quiet}>{stampOf(checked)}</bdi>}
      </div>
    </TitledBox>
  );
}

function Link({ id, identity: { link, phone } }: Props): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [make, { isLoading }] = complianceApi.useMakeIdentityLinkMutation();
  const [end] = complianceApi.useEndIdentityLinkMutation();
  return (
    <TitledBox
      title={t('Ask the client')}
      action={
        !link && (
          <Button
            size="small"
            type="primary"
            loading={isLoading}
            onClick={() => act(() => make(id))}
          >
            {t('Make a Link')}
          </Button>
        )
      }
    >
      <p className={styles.quiet}>
        {t(
          'They fill this in and photograph their ID. The link shows them nothing, and ends once you have checked the details.',
        )}
      </p>
      {link && (
        <ShareLink
          link={link}
          phone={phone}
          greeting={t('Please send us your details and a photo of your ID here:')}
          end={() => end(id)}
        />
      )}
    </TitledBox>
  );
}

export function ClientIdentity({ contactId: id }: Slots['client-identity']): ReactNode {
  const { t } = useTranslation();
  const reload = useReload();
  const query = complianceApi.useIdentityQuery(id, { refetchOnMountOrArgChange: true });
  return (
    <Loaded query={query}>
      {(identity) => (
        <>
          <Link id={id} identity={identity} />
          <Details id={id} identity={identity} />
          <TitledBox
            title={t('Copies of the ID')}
            action={
              <UploadButton
                size="small"
                label={t('Add a File')}
                success={t('Document stored')}
                callWith={(body) =>
                  callTo('POST /api/contacts/{id}/documents', {
                    path: { id },
                    params: { kind: 'id' },
                    body,
                  })
                }
                onStored={reload}
              />
            }
          >
            <ul className={styles.rows}>
              {identity.documents.map((document) => (
                <DocumentRow key={document.id} document={document} />
              ))}
            </ul>
          </TitledBox>
          <Review id={id} identity={identity} />
        </>
      )}
    </Loaded>
  );
}
