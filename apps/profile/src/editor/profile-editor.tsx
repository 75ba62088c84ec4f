import type { Profile } from '@agent-panel/validation/agents';
import { EditOutlined } from '@ant-design/icons';
import { Alert, Button, Card, Flex, Form, Tabs } from 'antd';
import { memo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ProfileBanner } from '../banner/profile-banner';
import { FieldInput } from './field-input';
import { FieldValue } from './field-value';
import styles from './profile-editor.module.css';
import { profileTabs, type ProfileTab } from './profile-fields';
import { useProfileEditing } from './use-profile-editing';

export const ProfileEditor = memo(function ProfileEditor({
  profile,
}: {
  profile: Profile;
}): ReactNode {
  const { t } = useTranslation();
  const tabs = profileTabs(t, profile.roleId);
  const [shownTab, setShownTab] = useState<string>();
  const editing = useProfileEditing(profile, (errors) => {
    const faulty = tabs.find(({ fields }) =>
      fields.some(({ name }) => errors.some(({ field }) => field.startsWith(name))),
    );
    if (faulty) setShownTab(faulty.key);
  });
  const { form, isEditing, isSaving, failure } = editing;

  const panel = ({ notice, fields }: ProfileTab): ReactNode => (
    <>
      {notice && (
        <Alert showIcon role="note" type="info" className={styles.notice} title={notice} />
      )}
      {isEditing ? (
        <div className={styles.fields}>
          {fields.map((field) => (
            <FieldInput key={field.name} field={field} onChange={editing.noteChange} />
          ))}
        </div>
      ) : (
        <dl className={styles.fields}>
          {fields.map((field) => (
            <FieldValue key={field.name} field={field} profile={profile} />
          ))}
        </dl>
      )}
    </>
  );

  return (
    <Form
      noValidate
      form={form}
      layout="vertical"
      // Saving before a photo is ready would leave it out.
      disabled={isSaving || editing.images.fitting !== undefined}
      onValuesChange={editing.noteChange}
      onFinish={editing.save}
    >
      <Flex vertical gap="middle">
        <ProfileBanner profile={profile} images={editing.images} isEditing={isEditing}>
          {isEditing ? (
            <>
              <Button onClick={editing.cancel}>{t('Cancel')}</Button>
              <Button type="primary" htmlType="submit" loading={isSaving}>
                {t('Save')}
              </Button>
            </>
          ) : (
            <Button type="primary" icon={<EditOutlined aria-hidden />} onClick={editing.start}>
              {t('Edit Profile')}
            </Button>
          )}
        </ProfileBanner>
        {failure && <Alert showIcon type="error" title={failure} />}
        <Card classNames={{ body: styles.tabs }}>
          <Tabs
            activeKey={shownTab}
            items={tabs.map((tab) => ({
              key: tab.key,
              label: tab.label,
              forceRender: true,
              children: panel(tab),
            }))}
            onChange={setShownTab}
          />
        </Card>
      </Flex>
    </Form>
  );
});
