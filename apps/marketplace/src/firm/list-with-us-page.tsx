import { ownersLeadInput } from '@agent-panel/validation/leads';
import { Form, Input, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactFields } from '../contact-fields';
import { linkTags } from '../link-tags';
import { useOfferPropertyMutation } from '../marketplace-api';
import shared from '../marketplace.module.css';
import { VisitorForm } from '../visitor-form';
import { FirmPage } from './firm-page';
import styles from './firm.module.css';

const BEDROOMS = Array.from({ length: 11 }, (_, count) => count);

export function ListWithUsPage(): ReactNode {
  const { t } = useTranslation();
  const [send] = useOfferPropertyMutation();
  return (
    <FirmPage title={t('List with us')}>
      {({ name }) => (
        <section className={`${shared.panel} ${styles.narrow}`}>
          <h1 className={shared.title}>{t('List with us')}</h1>
          <p className={shared.quiet}>
            {t('Tell us about your property, and an agent will call you.')}
          </p>
          <VisitorForm
            schema={ownersLeadInput}
            submitLabel={t('Ask for a call')}
            thanks={{
              title: t('Thank you'),
              description: t('{{agent}} will contact you.', { agent: name }),
            }}
            send={(lead) => send({ ...lead, ...linkTags() })}
          >
            <Form.Item name="purpose" label={t('I want to')}>
              <Radio.Group
                aria-label={t('I want to')}
                options={[
                  { value: 'sell', label: t('Sell my property') },
                  { value: 'let', label: t('Rent it out') },
                ]}
              />
            </Form.Item>
            <Form.Item name="building" label={t('Building or community')}>
              <Input aria-required dir="auto" />
            </Form.Item>
            <Form.Item name="beds" label={t('Bedrooms')}>
              <Select
                allowClear
                options={BEDROOMS.map((value) => ({ value, label: value || t('Studio') }))}
              />
            </Form.Item>
            <ContactFields />
            <Form.Item name="message" label={t('Message')}>
              <Input.TextArea rows={3} dir="auto" />
            </Form.Item>
          </VisitorForm>
        </section>
      )}
    </FirmPage>
  );
}
