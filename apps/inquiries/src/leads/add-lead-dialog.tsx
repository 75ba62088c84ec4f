import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { useHost, useLeaveGuard } from '@agent-panel/remote-kit';
import { FormDialog, useSettled } from '@agent-panel/ui/core';
import type { LeadInput } from '@agent-panel/validation/leads';
import { Form, Input, Radio } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSourceOptions } from '../lead-marks';
import { useAddLeadMutation, useSameContactQuery } from '../leads-api';
import { ColleagueNotice } from './colleague-notice';
import { ContactFields } from './contact-fields';
import styles from './leads.module.css';
import { ListingSelect } from './listing-select';
import { PasteMessage } from './paste-message';
import { ProjectField } from './project-field';
import { SameContactNotice } from './same-contact-notice';

const START: Partial<LeadInput> = { source: 'call' };
const SHARED_START: Partial<LeadInput> = { source: 'whatsapp' };

function KnownContact(): ReactNode {
  const phone = useSettled(Form.useWatch<string | undefined>('phone') ?? '');
  const email = useSettled(Form.useWatch<string | undefined>('email') ?? '');
  const { currentData } = useSameContactQuery({ phone, email }, { skip: !phone && !email });
  return (
    <>
      <ColleagueNotice colleague={currentData?.colleague} />
      <SameContactNotice others={currentData} />
    </>
  );
}

/** Once the lead is stored, its own dialog takes this one's place. */
export function AddLeadDialog({ shared }: { shared?: string }): ReactNode {
  // What is shared comes from WhatsApp, unless it says otherwise.
  const start = shared ? SHARED_START : START;
  const { t } = useTranslation();
  const sources = useSourceOptions();
  const { setParams } = useHost().navigation;
  const [addLead] = useAddLeadMutation();
  const [isTouched, setIsTouched] = useState(false);
  const [pastedListing, setPastedListing] = useState<string>();
  const liftGuard = useLeaveGuard(isTouched);
  const added = useRef<number>(undefined);

  async function send(lead: LeadInput): Promise<void> {
    added.current = (await addLead(lead).unwrap()).id;
    liftGuard();
  }

  return (
    <FormDialog
      title={t('Add Lead')}
      description={t('Someone who reached you another way. A phone number or an email is enough.')}
      submitLabel={t('Save Lead')}
      success={t('Lead added')}
      initialValues={start}
      send={send}
      onChange={() => setIsTouched(true)}
      onClose={() =>
        setParams({ add: undefined, shared: undefined, open: added.current }, { replace: true })
      }
    >
      <PasteMessage
        start={start}
        shared={shared}
        onRead={({ listing }) => {
          setIsTouched(true);
          setPastedListing(listing?.name);
        }}
      />
      <Form.Item name="source" label={t('Source')}>
        <Radio.Group className={styles.sources} aria-label={t('Source')} options={sources} />
      </Form.Item>
      <ContactFields />
      <KnownContact />
      <Form.Item name="propertyId" label={t('Property')}>
        <ListingSelect savedName={pastedListing} />
      </Form.Item>
      <ProjectField />
      <Form.Item name="message" label={t('What they are looking for')}>
        <Input.TextArea dir="auto" rows={2} maxLength={LEAD_LIMITS.message} />
      </Form.Item>
    </FormDialog>
  );
}
