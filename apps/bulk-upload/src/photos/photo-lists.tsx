import { IMAGE_TYPES } from '@agent-panel/domain/core';
import { FileImageOutlined } from '@ant-design/icons';
import { Pagination } from 'antd';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../bulk-upload.module.css';
import { pathOf, type LeftOut, type Photo, type PhotoSet } from './match-photos';
import styles from './photos.module.css';

const PAGE_SIZE = 5;

function Paged<Item>({
  items,
  label,
  children,
}: {
  items: Item[];
  label: string;
  children(item: Item): ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const [wanted, setWanted] = useState(1);
  const current = Math.min(wanted, Math.ceil(items.length / PAGE_SIZE));
  return (
    <div className={page.stack}>
      <ul className={page.list} aria-label={label}>
        {items.slice((current - 1) * PAGE_SIZE, current * PAGE_SIZE).map(children)}
      </ul>
      {items.length > PAGE_SIZE && (
        <nav className={page.actions} aria-label={t('Pages: {{label}}', { label })}>
          <Pagination
            simple
            showSizeChanger={false}
            current={current}
            pageSize={PAGE_SIZE}
            total={items.length}
            onChange={setWanted}
          />
        </nav>
      )}
    </div>
  );
}

function Thumbnail({ photo: { file, kind } }: { photo: Photo }): ReactNode {
  const { t } = useTranslation();
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = (image.src = URL.createObjectURL(file));
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  const role = { media: null, 'floor-plan': t('Floor plan'), layout: t('Layout') }[kind];
  return (
    <li>
      {IMAGE_TYPES.includes(file.type) ? (
        <img ref={show} alt="" decoding="async" className={styles.picture} />
      ) : (
        <FileImageOutlined aria-hidden className={styles.picture} />
      )}
      <bdi>{file.name}</bdi>
      {role && <strong>{role}</strong>}
    </li>
  );
}

export function PhotoSets({ sets }: { sets: PhotoSet[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Paged items={sets} label={t('Listings and their new photos')}>
      {({ listing, photos }) => (
        <li key={listing.id} className={page.item}>
          <div className={page.itemText}>
            <strong>
              <bdi>{listing.reference}</bdi>
            </strong>
            {' · '}
            <bdi>{listing.name}</bdi>
            <ol className={styles.photos}>
              {photos.map((photo, index) => (
                <Thumbnail key={index} photo={photo} />
              ))}
            </ol>
          </div>
        </li>
      )}
    </Paged>
  );
}

export function FileReasons({ files, label }: { files: LeftOut[]; label: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Paged items={files} label={label}>
      {({ file, reason }) => (
        <li key={pathOf(file)} className={styles.reason}>
          <strong>
            <bdi>{pathOf(file)}</bdi>
          </strong>{' '}
          {t(reason)}
        </li>
      )}
    </Paged>
  );
}
