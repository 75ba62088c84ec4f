import { Loaded, SearchBox, useAction } from '@agent-panel/ui/core';
import { skipToken } from '@reduxjs/toolkit/query';
import { Modal, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePickPlaceMutation, usePlacesQuery } from '../portals-api';
import styles from '../portals.module.css';

const SHORTEST_SEARCH = 2;

interface Props {
  listingId: number;
  onPicked?(): void;
  onClose(): void;
}

export function PlaceDialog({ listingId, onPicked, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [text, setText] = useState('');
  const [id, setId] = useState<number>();
  const isAsked = text.trim().length >= SHORTEST_SEARCH;
  const query = usePlacesQuery(isAsked ? text.trim() : skipToken);
  const [pickPlace, { isLoading }] = usePickPlaceMutation();

  async function pick(): Promise<void> {
    if (!id || !(await act(() => pickPlace({ listingId, id }), { success: t('Saved') }))) return;
    onPicked?.();
    onClose();
  }

  return (
    <Modal
      open
      centered
      title={t('Place at Property Finder')}
      okText={t('Use This Place')}
      okButtonProps={{ disabled: !id }}
      cancelText={t('Cancel')}
      confirmLoading={isLoading}
      onOk={pick}
      onCancel={onClose}
    >
      <div className={styles.stack}>
        <p className={styles.quiet}>{t('It holds for every listing in the same tower.')}</p>
        <SearchBox
          autoFocus
          value={text}
          placeholder={t('A tower or a community')}
          onSearch={(typed) => {
            setText(typed);
            setId(undefined);
          }}
        />
        {isAsked && (
          <Loaded query={query}>
            {(places) =>
              places.length === 0 ? (
                <p role="status">{t('The portal has no such place. Try fewer words.')}</p>
              ) : (
                <Radio.Group
                  vertical
                  aria-label={t('Places')}
                  value={id}
                  options={places.map((place) => ({
                    value: place.id,
                    label: <bdi>{place.name}</bdi>,
                  }))}
                  onChange={({ target }) => setId(target.value)}
                />
              )
            }
          </Loaded>
        )}
      </div>
    </Modal>
  );
}
