import { Tag, UserAvatar } from '@agent-panel/ui/core';
import type { Account } from '@agent-panel/validation/agents';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';

interface Props {
  person: Pick<Account, 'name' | 'email' | 'profilePicture'> & { isActive?: boolean };
  tag?: string;
  /** Those that are not given are left out. */
  details: (string | null)[];
  /** The row's buttons. */
  children?: ReactNode;
}

export function PersonRow({ person, tag, details, children }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <li>
      <UserAvatar url={person.profilePicture} size={44} />
      <div className={styles.words}>
        <div className={styles.title}>
          <strong>
            <bdi>{person.name}</bdi>
          </strong>
          {tag && <Tag>{tag}</Tag>}
          {person.isActive === false && <Tag color="error">{t('Deactivated')}</Tag>}
        </div>
        <p className={styles.quiet}>{[person.email, ...details].filter(Boolean).join(' · ')}</p>
      </div>
      {children && (
        <Flex wrap gap="small">
          {children}
        </Flex>
      )}
    </li>
  );
}
