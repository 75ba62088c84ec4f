import { useHost } from '@agent-panel/remote-kit';
import { useFormat } from '@agent-panel/ui/core';
import {
  Facts,
  ReachButtons,
  TitledBox,
  useAed,
  recordStyles as styles,
} from '@agent-panel/ui/deals';
import type { ListingFile } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DetailsDialog } from './details-dialog';

export function OwnerDetails({ file }: { file: ListingFile }): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();
  const format = useFormat();
  const aed = useAed();
  const [isEditing, setIsEditing] = useState(false);
  const {
    ownerName,
    ownerPhone,
    ownerEmail,
    occupancy,
    tenancyEnd,
    currentRent,
    agreementExpiry,
    isExclusive,
    contactId,
  } = file;
  const facts: [string, string | null][] = [
    [t('Owner'), ownerName],
    [t('Phone'), ownerPhone],
    [t('Email'), ownerEmail],
    [t('Unit number'), file.unitNumber],
    [t('Keys'), file.keys],
    [t('Occupancy'), occupancy && (occupancy === 'vacant' ? t('Vacant') : t('Tenanted'))],
    [t('Tenancy ends'), tenancyEnd && format.date(tenancyEnd)],
    [t('Present rent a year'), currentRent === null ? null : aed(currentRent)],
    [t('Agreement expires'), agreementExpiry && format.date(agreementExpiry)],
    [t('Exclusive'), isExclusive === null ? null : isExclusive ? t('Yes') : t('No')],
    [t('Hidden price'), file.hiddenPrice ? aed(file.hiddenPrice) : null],
    [t('Title deed number'), file.titleDeedNumber],
    [t('Form A number'), file.formANumber],
    [t('Service charge'), file.serviceCharge],
    [t('Private notes'), file.privateNotes],
  ];
  const isBlank = facts.every(([, value]) => value === null);

  return (
    <TitledBox
      title={t('Private details')}
      action={
        <Button
          size="small"
          type={isBlank ? 'primary' : 'default'}
          onClick={() => setIsEditing(true)}
        >
          {isBlank ? t('Add the Owner') : t('Edit')}
        </Button>
      }
    >
      {isBlank ? (
        <p className={styles.quiet}>
          {t('Who owns it, which unit it is, and where the keys are.')}
        </p>
      ) : (
        <Facts items={facts} />
      )}
      {contactId !== null && (
        <div className={styles.actions}>
          <ReachButtons
            name={ownerName ?? t('Owner')}
            phone={ownerPhone}
            email={ownerEmail}
            doNotContact={file.doNotContact}
          />
          <Button onClick={() => navigation.openSection('clients', { open: contactId })}>
            {t('Timeline')}
          </Button>
        </div>
      )}
      {isEditing && <DetailsDialog file={file} onClose={() => setIsEditing(false)} />}
    </TitledBox>
  );
}
