import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import { useCan } from '@agent-panel/remote-kit';
import { changedFields, focusOnOpen, FormDialog } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { Contact, NewContact } from '@agent-panel/validation/deals';
import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddContactMutation, useChangeContactMutation, useColleaguesQuery } from './clients-api';

interface AddressesProps {
  name: 'phones' | 'emails';
  label: string;
  addLabel: string;
}

function Addresses({ name, label, addLabel }: AddressesProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Form.List name={name}>
      {(fields, { add, remove }) => (
        <>
          {fields.map(({ key, name: index }) => (
            <Form.Item key={key} name={index} label={index === 0 ? label : `${label} ${index + 1}`}>
              <Input
                dir="ltr"
                inputMode={name === 'phones' ? 'tel' : 'email'}
                autoComplete="off"
                suffix={
                  <Button
                    type="text"
                    size="small"
                    icon={<DeleteOutlined aria-hidden />}
                    aria-label={t('Remove')}
                    onClick={() => remove(index)}
                  />
                }
              />
            </Form.Item>
          ))}
          {fields.length < CLIENT_LIMITS.addresses && (
            <Form.Item>
              <Button size="small" icon={<PlusOutlined aria-hidden />} onClick={() => add('')}>
                {addLabel}
              </Button>
            </Form.Item>
          )}
        </>
      )}
    </Form.List>
  );
}

function ResponsibleAgent({ savedName }: { savedName: string | null }): ReactNode {
  const { t } = useTranslation();
  const { data: colleagues = [], isLoading } = useColleaguesQuery(undefined);
  return (
    <Form.Item
      name="agentId"
      label={t('Responsible agent')}
      normalize={(id?: number) => id ?? null}
    >
      <Select
        allowClear
        showSearch={{ optionFilterProp: 'label' }}
        loading={isLoading}
        placeholder={t('Unassigned')}
        labelRender={({ label }) => <bdi>{typeof label === 'string' ? label : savedName}</bdi>}
        options={colleagues
          .filter(({ isActive }) => isActive)
          .map(({ id, name }) => ({ value: id, label: name }))}
      />
    </Form.Item>
  );
}

interface Props {
  /** Without one, a client is added. */
  contact?: Contact;
  onSaved(id: number): void;
  onClose(): void;
}

export function PersonDialog({ contact, onSaved, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [addContact] = useAddContactMutation();
  const [changeContact] = useChangeContactMutation();
  const choosesAgent = useCan('manage-firm');
  const [opened] = useState(contact);

  async function send(values: NewContact): Promise<number> {
    const saving = opened
      ? changeContact({ id: opened.id, body: changedFields(values, opened) })
      : addContact(values);
    return (await saving.unwrap()).id;
  }

  return (
    <FormDialog<NewContact, number>
      title={opened ? t('Edit Client') : t('Add Client')}
      description={
        opened
          ? t(
              "Their leads and listings take a corrected name, phone or email. An owner's link that was sent to the old one ends.",
            )
          : t('A lead with one of their phones joins them by itself.')
      }
      submitLabel={t('Save')}
      success={t('Client saved')}
      initialValues={opened ?? { phones: [''], emails: [''] }}
      send={send}
      onSaved={onSaved}
      onClose={onClose}
    >
      <Form.Item required name="name" label={t('Name')}>
        <Input ref={focusOnOpen} dir="auto" autoComplete="off" />
      </Form.Item>
      <Addresses name="phones" label={t('Phone')} addLabel={t('Add a Phone')} />
      <Addresses name="emails" label={t('Email')} addLabel={t('Add an Email')} />
      <div className={styles.pair}>
        <Form.Item name="language" label={t('Language')}>
          <Input dir="auto" autoComplete="off" />
        </Form.Item>
        <Form.Item name="nationality" label={t('Nationality')}>
          <Input dir="auto" autoComplete="off" />
        </Form.Item>
      </div>
      <Form.Item name="tags" label={t('Tags')}>
        <Select mode="tags" tokenSeparators={[',', '،']} notFoundContent={null} />
      </Form.Item>
      {opened && choosesAgent && <ResponsibleAgent savedName={opened.agentName} />}
    </FormDialog>
  );
}
