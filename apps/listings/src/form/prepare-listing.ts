import { failureOf } from '@agent-panel/api-client';
import { fieldErrors, type FieldError } from '@agent-panel/validation/core';
import {
  listingContent,
  listingInput,
  projectInput,
  type ListingContent,
} from '@agent-panel/validation/listings';
import type { TFunction } from 'i18next';
import type { FormScope } from './form-context';
import type { FormValues } from './form-values';
import { imageSlots } from './image-slots';
import type { Uploads } from './uploads/use-uploads';

/** Why the form cannot be sent: a banner, and what to show under the fields. */
export class FormRefusal extends Error {
  constructor(
    message: string,
    readonly errors: FieldError[],
  ) {
    super(message);
  }
}

/** Checks everything but the uploads, which may still be under way, with the server's own schema. */
export function checkValues(
  values: FormValues,
  { mode, isProject, required }: Pick<FormScope, 'mode' | 'isProject' | 'required'>,
  t: TFunction,
): void {
  const missingImages = imageSlots(t, isProject)
    .filter(({ name }) => required[name] && !values[name])
    .map(({ name, missing }) => ({ field: name, message: missing[mode] }));
  // The API takes a project without one, but its units could then be found in no community.
  const missingArea =
    isProject && !values.area?.id ? [{ field: 'area.id', message: t('Area is required.') }] : [];

  const listingSchema = required.description ? listingInput : listingContent;
  const { error } = (isProject ? projectInput : listingSchema).safeParse({
    ...values,
    mainImageURL: null,
    floorPlanImageURL: null,
    layoutImageURL: null,
    propertyMedia: [],
  });
  const errors = [...fieldErrors(error?.issues ?? []), ...missingImages, ...missingArea];
  if (errors.length === 0) return;
  throw new FormRefusal(
    missingImages.length > 0
      ? t('Please upload all required images.')
      : t('Please correct the highlighted fields.'),
    errors,
  );
}

/** Waits for the uploads, and gives the request with their stored URLs. */
export async function withUploads(
  values: FormValues,
  uploads: Uploads,
  t: TFunction,
): Promise<ListingContent> {
  const stored = (url: string, field: string, failed: string): Promise<string> =>
    uploads.finish(url).catch((error: unknown) => {
      throw new FormRefusal(`${failed}. ${t(failureOf(error).message)}`, [
        { field, message: failed },
      ]);
    });

  const listing = { ...values };
  for (const { name, uploadFailed } of imageSlots(t)) {
    const url = values[name];
    if (url) listing[name] = await stored(url, name, uploadFailed);
  }
  listing.propertyMedia = await Promise.all(
    values.propertyMedia.map(async (item) => ({
      ...item,
      url: await stored(item.url, 'propertyMedia', t('Failed to upload media')),
    })),
  );
  return listingContent.parse(listing);
}
