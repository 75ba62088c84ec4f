import { callTo } from '@agent-panel/api-client';
import { DateInput, FormDialog, Tag, useFormat } from '@agent-panel/ui/core';
import { TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import type { FileItem, ItemInput } from '@agent-panel/validation/deals';
import { Button, Checkbox, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DocumentRow } from '../../documents/documents';
import { UploadButton } from '../../documents/upload-button';
import { complianceApi } from '../compliance-api';
import { useReload } from '../use-reload';
import { useStamp } from '../use-stamp';

const STATES = {
  missing: ['default', 'Missing'],
  expired: ['error', 'Expired'],
  unchecked: ['warning', 'To check'],
  done: ['success', 'Checked'],
} as const;

function Item({ id, item }: { id: number; item: FileItem }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const stampOf = useStamp();
  const reload = useReload();
  const [change] = complianceApi.useChangeItemMutation();
  const [isEditing, setIsEditing] = useState(false);
  const { key, label, number, expiresOn, checked, documents } = item;
  const [color, state] = STATES[item.state];
  return (
    <li aria-label={label}>
      <span className={styles.words}>
        <span>
          <strong>
            <bdi>{label}</bdi>
          </strong>{' '}
          <Tag color={color}>{t(state)}</Tag>
        </span>
        {number && <bdi className={styles.quiet}>{number}</bdi>}
        {expiresOn && (
          <span className={styles.quiet}>
            {t('Valid until {{day}}', { day: format.date(expiresOn) })}
          </span>
        )}
        {checked && <bdi className={styles.quiet}>{stampOf(checked)}</bdi>}
      </span>
      <Button size="small" onClick={() => setIsEditing(true)}>
        {t('Edit')}
      </Button>
      <UploadButton
        size="small"
        label={t('Add a File')}
        success={t('Document stored')}
        callWith={(body) =>
          callTo('POST /api/deals/{id}/file/items/{key}/documents', { path: { id, key }, body })
        }
        onStored={reload}
      />
      {documents.length > 0 && (
        <ul className={styles.rows} style={{ flexBasis: '100%', paddingInlineStart: 16 }}>
          {documents.map((document) => (
            <DocumentRow key={document.id} document={document} />
          ))}
        </ul>
      )}
      {isEditing && (
        <FormDialog<ItemInput>
          title={label}
          description={t('Your name and the day are kept with the check.')}
          submitLabel={t('Save')}
          success={t('Saved')}
          initialValues={{ number, expiresOn, isChecked: checked !== null }}
          send={(body) => change({ id, key, body }).unwrap()}
          onClose={() => setIsEditing(false)}
        >
          <div className={styles.pair}>
            <Form.Item name="number" label={t('Number')}>
              <Input dir="auto" />
            </Form.Item>
            <Form.Item name="expiresOn" label={t('Expires on')}>
              <DateInput />
            </Form.Item>
          </div>
          <Form.Item name="isChecked" valuePropName="checked">
            <Checkbox>{t('I have checked it')}</Checkbox>
          </Form.Item>
        </FormDialog>
      )}
    </li>
  );
}

export function FileChecklist({ id, items }: { id: number; items: FileItem[] }): ReactNode {
  const { t } = useTranslation();
  const done = items.filter(({ state }) => state === 'done').length;
  return (
    <TitledBox
      title={t('Checklist')}
      action={t('{{done}} of {{items}} checked', { done, items: items.length })}
    >
      <ul className={styles.rows}>
        {items.map((item) => (
          <Item key={item.key} id={id} item={item} />
        ))}
      </ul>
    </TitledBox>
  );
}
