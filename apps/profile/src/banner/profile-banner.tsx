import { ROLE_TITLES } from '@agent-panel/domain/core';
import { lazyDialog, Tag, UserAvatar } from '@agent-panel/ui/core';
import type { Profile } from '@agent-panel/validation/agents';
import { Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PickedImages } from '../editor/use-picked-images';
import { ImageButtons } from './image-buttons';
import styles from './profile-banner.module.css';
import { useObjectUrl } from './use-object-url';

const CropDialog = lazyDialog(async () => (await import('../cover-crop/crop-dialog')).CropDialog);

interface Props {
  profile: Profile;
  images: PickedImages;
  isEditing: boolean;
  /** The buttons beside the name. */
  children: ReactNode;
}

function useShownImage(saved: string | null, picked: File | null | undefined): string | null {
  const preview = useObjectUrl(picked);
  return picked === undefined ? saved : preview;
}

export function ProfileBanner({ profile, images, isEditing, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { picked, pick } = images;
  const cover = useShownImage(profile.coverImageURL, picked.cover);
  const picture = useShownImage(profile.profilePicture, picked.profile);
  const [brokenCover, setBrokenCover] = useState<string>();
  const [uncropped, setUncropped] = useState<File | null>(null);
  const uncroppedUrl = useObjectUrl(uncropped);

  return (
    <section className={styles.banner}>
      <div className={styles.cover}>
        {cover && cover !== brokenCover && (
          <img src={cover} alt={t('Cover')} onError={() => setBrokenCover(cover)} />
        )}
        {isEditing && (
          <ImageButtons
            kind="cover"
            images={images}
            className={styles.coverButtons}
            hasImage={cover !== null}
            onChoose={setUncropped}
            onRemove={() => pick('cover', null)}
          />
        )}
      </div>
      <div className={styles.identity}>
        <div className={styles.picture}>
          <UserAvatar url={picture} size={112} />
          {isEditing && (
            <ImageButtons
              kind="profile"
              images={images}
              hasImage={picture !== null}
              onChoose={(file) => pick('profile', file)}
              onRemove={() => pick('profile', null)}
            />
          )}
        </div>
        <div className={styles.words}>
          <h1>
            <bdi>{profile.name}</bdi>
          </h1>
          {profile.businessEmail && (
            <p>
              <bdi>{profile.businessEmail}</bdi>
            </p>
          )}
          <Flex wrap gap={4}>
            <Tag color="processing">{t(ROLE_TITLES[profile.roleId])}</Tag>
            {profile.nationality && <Tag>{t(profile.nationality.nationality)}</Tag>}
            {profile.agency && (
              <Tag>
                <bdi>{profile.agency.name}</bdi>
              </Tag>
            )}
          </Flex>
        </div>
        <Flex gap="small">{children}</Flex>
      </div>
      {uncroppedUrl && (
        <CropDialog
          url={uncroppedUrl}
          onClose={() => setUncropped(null)}
          onCrop={(file) => {
            pick('cover', file);
            setUncropped(null);
          }}
        />
      )}
    </section>
  );
}
