import { failureOf, uploadFile } from '@agent-panel/api-client';
import { fileFault, uploadRule } from '@agent-panel/domain/core';
import { fitPicture, pictureFault } from '@agent-panel/picture-files';
import { useHost } from '@agent-panel/remote-kit';
import type { ProfileInput } from '@agent-panel/validation/agents';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

const FIELDS = { profile: 'profilePicture', cover: 'coverImageURL' } as const;

export type ImageKind = keyof typeof FIELDS;

export interface PickedImages {
  /** A file replaces the saved image, and null removes it. */
  picked: Partial<Record<ImageKind, File | null>>;
  /** The kind of the file that is being converted or scaled. */
  fitting?: ImageKind;
  /** Resolves to the file, or to a copy that can be uploaded. Rejects with the reason. */
  fit(kind: ImageKind, file: File): Promise<File>;
  pick(kind: ImageKind, file: File | null): void;
  discard(): void;
  /** Resolves to the profile's changed image fields. Rejects with a message for the user. */
  upload(): Promise<ProfileInput>;
}

/** Images stay in the browser until Save. One that has been uploaded is not sent again on a second try. */
export function usePickedImages(): PickedImages {
  const { t } = useTranslation();
  const { credentials } = useHost().session;
  const [picked, setPicked] = useState<PickedImages['picked']>({});
  const [fitting, setFitting] = useState<ImageKind>();
  const uploaded = useRef(new WeakMap<File, string>());

  async function urlOf(kind: ImageKind, file: File): Promise<string> {
    try {
      const url = uploaded.current.get(file) ?? (await uploadFile(credentials, kind, file)).url;
      uploaded.current.set(file, url);
      return url;
    } catch (error) {
      const cause = t(failureOf(error).message);
      const text =
        kind === 'cover'
          ? t('Cover image upload failed: {{cause}}', { cause })
          : t('Profile image upload failed: {{cause}}', { cause });
      throw new Error(text, { cause: error });
    }
  }

  async function fit(kind: ImageKind, file: File): Promise<File> {
    const rule = uploadRule(kind);
    const pickedFault = pictureFault(file, kind, rule);
    if (pickedFault) throw new Error(pickedFault);
    setFitting(kind);
    const fitted = await fitPicture(file, kind, rule).finally(() => setFitting(undefined));
    const fault = fileFault(fitted, rule);
    if (fault) throw new Error(fault);
    return fitted;
  }

  return {
    picked,
    fitting,
    fit,
    pick: (kind, file) => setPicked((others) => ({ ...others, [kind]: file })),
    discard: () => setPicked({}),
    async upload() {
      const fields: ProfileInput = {};
      for (const kind of ['profile', 'cover'] as const) {
        const file = picked[kind];
        if (file !== undefined) fields[FIELDS[kind]] = file && (await urlOf(kind, file));
      }
      return fields;
    },
  };
}
