import type { Slots } from '@agent-panel/remote-kit';
import { Alert, Modal, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FaqForm } from './faq-form';
import { FaqList } from './faq-list';
import { useFaqEditor, type FaqEditor } from './use-faq-editor';

export function FaqDialog({
  propertyId,
  propertyName,
  onClose,
}: Slots['property-faqs']): ReactNode {
  const { t } = useTranslation();
  const editor = useFaqEditor(propertyId);
  const { edited, notice, discard, open } = editor;

  const list = (
    <FaqList
      propertyId={propertyId}
      onAdd={() => (edited ? discard(() => open(null, 'form')) : editor.setTab('form'))}
      onEdit={(faq) => discard(() => open(faq, 'form'))}
      onDelete={editor.remove}
    />
  );
  const form = (
    <FaqForm
      draft={editor.draft}
      submitLabel={edited ? t('Update FAQ') : t('Create FAQ')}
      isSaving={editor.isSaving}
      onChange={editor.setDraft}
      onSubmit={editor.save}
      onCancel={() => open(null, 'list')}
    />
  );

  return (
    <Modal
      open
      width={720}
      footer={null}
      title={t('Property FAQs - {{name}}', { name: propertyName })}
      styles={{ title: { paddingInlineEnd: 32 } }}
      onCancel={() => discard(onClose)}
    >
      {notice && (
        <Alert showIcon type={notice.type} title={notice.title} description={notice.description} />
      )}
      <Tabs
        activeKey={editor.tab}
        items={[
          { key: 'list', label: t('All FAQs'), children: list },
          { key: 'form', label: edited ? t('Edit FAQ') : t('Add FAQ'), children: form },
        ]}
        onChange={(key) => editor.setTab(key as FaqEditor['tab'])}
      />
    </Modal>
  );
}
