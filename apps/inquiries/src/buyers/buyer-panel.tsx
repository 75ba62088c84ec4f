import { knownAreas } from '@agent-panel/domain/core';
import { useSteadyHost } from '@agent-panel/remote-kit';
import { lazyDialog, RowButton } from '@agent-panel/ui/core';
import { RecordDialog, TitledBox, useWishes, recordStyles as styles } from '@agent-panel/ui/deals';
import type { ClientWork } from '@agent-panel/validation/clients';
import type { Buyer } from '@agent-panel/validation/deals';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddedPlacesQuery } from './buyers-api';
import { SentShortlists } from './sent-shortlists';

const MatchesDialog = lazyDialog(async () => (await import('./matches-dialog')).MatchesDialog);
const RequirementDialog = lazyDialog(
  async () => (await import('./requirement-dialog')).RequirementDialog,
);

function LookingFor({
  buyer,
  linksToContact,
}: {
  buyer: Buyer;
  linksToContact: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const { navigation, hasSlot, renderSlot } = useSteadyHost();
  const wishesOf = useWishes();
  const [open, setOpen] = useState<'requirement' | 'matches' | 'documents'>();
  const close = (): void => setOpen(undefined);
  const { requirement, contactId, inquiryId } = buyer;
  const isKnown = (areaId: number): boolean => knownAreas().some(({ id }) => id === areaId);
  useAddedPlacesQuery(undefined, { skip: !open && (requirement?.areaIds ?? []).every(isKnown) });
  const summary = requirement && [
    requirement.purpose === 'buy' ? t('To buy') : t('To rent'),
    ...Object.values(wishesOf(requirement)),
  ];

  return (
    <TitledBox title={t('Looking for')}>
      <p className={summary ? styles.said : styles.quiet}>
        {summary
          ? summary.filter(Boolean).join(' · ')
          : t('Say what they want, to see what fits now and hear of what comes in.')}
      </p>
      <div className={styles.actions}>
        {requirement && (
          <RowButton isSmall isPrimary onClick={() => setOpen('matches')}>
            {t('Matches')}
          </RowButton>
        )}
        <RowButton isSmall onClick={() => setOpen('requirement')}>
          {requirement ? t('Edit Requirement') : t('Add Requirement')}
        </RowButton>
        {hasSlot('lead-documents') && (
          <RowButton isSmall onClick={() => setOpen('documents')}>
            {t('Documents')}
          </RowButton>
        )}
        {linksToContact && contactId !== null && (
          <RowButton isSmall onClick={() => navigation.openSection('clients', { open: contactId })}>
            {t("Client's Page")}
          </RowButton>
        )}
      </div>
      {open === 'requirement' && <RequirementDialog buyer={buyer} onClose={close} />}
      {open === 'matches' && requirement && (
        <MatchesDialog buyer={buyer} wanted={requirement} onClose={close} />
      )}
      {open === 'documents' && (
        <RecordDialog title={t('Documents')} onClose={close}>
          {renderSlot('lead-documents', { inquiryId })}
        </RecordDialog>
      )}
    </TitledBox>
  );
}

interface Props {
  work: ClientWork;
  linksToContact?: boolean;
}

/** What a lead's client wants, what they were sent, and their deals. */
export function BuyerPanel({ work: { buyer, deals }, linksToContact = false }: Props): ReactNode {
  const { renderSlot } = useSteadyHost();
  if (!buyer) return null;
  return (
    <div className={styles.stack}>
      <LookingFor buyer={buyer} linksToContact={linksToContact} />
      <SentShortlists buyer={buyer} />
      {renderSlot('lead-deals', { inquiryId: buyer.inquiryId, askedAbout: buyer.listing, deals })}
    </div>
  );
}
