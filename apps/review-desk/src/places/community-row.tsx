import { AREAS, type AddedPlaces, type Area } from '@agent-panel/domain/core';
import { Tag, useAction } from '@agent-panel/ui/core';
import { CloseOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';
import { CommunityDialog, SpellingDialog } from './place-dialogs';
import { useRemoveAreaMutation, useRemoveSpellingMutation } from './places-api';

interface Props {
  area: Area;
  /** Those that admins added to it. */
  spellings: AddedPlaces['spellings'];
}

export function CommunityRow({ area, spellings }: Props): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [removeArea] = useRemoveAreaMutation();
  const [removeSpelling] = useRemoveSpellingMutation();
  const [dialog, setDialog] = useState<'edit' | 'spelling'>();
  const builtIn = AREAS[area.id - 1];
  const close = (): void => setDialog(undefined);

  /** Asked first, since the next row or spelling moves under the pointer. */
  const remove = (name: string, send: () => Promise<{ error?: unknown }>): Promise<boolean> =>
    act(send, {
      ask: { title: t('Remove {{name}}?', { name }), okText: t('Remove'), isDanger: true },
      success: t('{{name}} was removed', { name }),
    });

  return (
    <li aria-label={t(area.name)}>
      <div className={styles.words}>
        <div className={styles.title}>
          <strong>
            <bdi>{t(area.name)}</bdi>
          </strong>
          {!builtIn && <Tag color="processing">{t('Added here')}</Tag>}
          {spellings.map(({ id, text }) => (
            <Button
              key={id}
              size="small"
              icon={<CloseOutlined aria-hidden />}
              aria-label={t('Remove the spelling {{text}}', { text })}
              onClick={() => remove(text, () => removeSpelling(id))}
            >
              <bdi>{text}</bdi>
            </Button>
          ))}
        </div>
        <p className={styles.quiet}>
          {t(area.emirate)}
          {builtIn?.shortForms.map((form) => (
            <span key={form}>
              {' '}
              · <bdi>{form}</bdi>
            </span>
          ))}
        </p>
      </div>
      <Flex wrap gap="small">
        <Button onClick={() => setDialog('spelling')}>{t('Add Spelling')}</Button>
        {!builtIn && (
          <>
            <Button onClick={() => setDialog('edit')}>{t('Edit')}</Button>
            <Button danger onClick={() => remove(area.name, () => removeArea(area.id))}>
              {t('Remove')}
            </Button>
          </>
        )}
      </Flex>
      {dialog === 'edit' && <CommunityDialog area={area} onClose={close} />}
      {dialog === 'spelling' && <SpellingDialog area={area} onClose={close} />}
    </li>
  );
}
