import { Tag } from '@agent-panel/ui/core';
import type { Profile } from '@agent-panel/validation/agents';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './profile-editor.module.css';
import type { ProfileField } from './profile-fields';

function tags(names: string[]): ReactNode {
  return (
    names.length > 0 && (
      <Flex wrap gap={4}>
        {names.map((name) => (
          <Tag key={name}>{name}</Tag>
        ))}
      </Flex>
    )
  );
}

export function FieldValue({
  field,
  profile,
}: {
  field: ProfileField;
  profile: Profile;
}): ReactNode {
  const { t } = useTranslation();
  const { name, label, kind, choices, isPublic } = field;

  function shown(): ReactNode {
    if (name === 'nationality') return profile.nationality && t(profile.nationality.nationality);
    if (name === 'areas') return tags(profile.areas.map(({ serviceArea }) => t(serviceArea)));
    if (name === 'languages') return tags(profile.languages.map(({ language }) => t(language)));
    const value = profile[name];
    if (typeof value === 'boolean')
      return <Tag color={value ? 'success' : 'default'}>{value ? t('On') : t('Off')}</Tag>;
    if (value === null) return null;
    if (kind === 'url')
      return (
        <a href={String(value)} target="_blank" rel="noreferrer" dir="ltr">
          {value}
        </a>
      );
    return <bdi>{choices?.[value] ?? value}</bdi>;
  }

  return (
    <div data-kind={kind}>
      <dt>
        {label} {isPublic && <Tag color="processing">{t('Public')}</Tag>}
      </dt>
      <dd>{shown() || <span className={styles.missing}>{t('Not provided')}</span>}</dd>
    </div>
  );
}
