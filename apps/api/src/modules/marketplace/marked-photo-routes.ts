import { idParams } from '@agent-panel/validation/core';
import * as z from 'zod';
import { notFound } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { sendStoredFile } from '../../platform/storage/send-stored-file';
import { readBrand } from '../brand';
import { photoNamed, presentListing, requireShownListing, uploadNamedBy } from '../listings';
import { markedCopy, previewCopy } from '../media';

export const markedPhotoRoutes: Routes = async (app) => {
  app.get(
    '/api/public/properties/:id/photos/:name',
    {
      config: { access: 'public' },
      schema: {
        tags: ['Public pages'],
        summary: "A public property's photo, with the site's logo on it",
        params: idParams.extend({ name: z.string().max(64) }),
        querystring: z.object({ size: z.enum(['thumbnail', 'preview']).optional() }),
      },
    },
    async ({ params, query }, reply) => {
      const photo = photoNamed(
        presentListing(await requireShownListing(app.db, params.id), null),
        params.name,
      );
      const logo = uploadNamedBy((await readBrand(app.db)).logoUrl);
      if (!photo || !logo) throw notFound('File');
      const key =
        query.size === 'preview'
          ? await previewCopy(app.files, photo, logo)
          : await markedCopy(app.files, photo, logo, query.size !== undefined);
      return sendStoredFile(reply.header('cross-origin-resource-policy', 'cross-origin'), key);
    },
  );
};
