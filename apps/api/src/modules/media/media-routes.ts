import { MEDIA_PATH, UPLOAD_KINDS, uploadRule } from '@agent-panel/domain/core';
import { uploadedFile } from '@agent-panel/validation/core';
import multipart from '@fastify/multipart';
import * as z from 'zod';
import { accountOf, callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { badField, HttpError } from '../../platform/http/http-error';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { sendStoredFile } from '../../platform/storage/send-stored-file';
import { withIncomingFile } from './incoming-files';
import { previewCopy } from './marked-copies';
import { mediaKey, thumbnailKey } from './media-files';
import { storeUpload } from './upload-store';

export const mediaRoutes: Routes = async (app) => {
  const tags = ['Media'];
  await app.register(multipart, { throwFileSizeLimit: false, limits: { files: 1, fields: 10 } });
  const perAccount = createRateLimit(app, {
    what: 'uploads',
    max: 1000,
    minutes: 10,
    keyOf: accountOf,
  });

  app.post(
    '/api/upload/:kind',
    {
      config: { access: 'signed-in' },
      preHandler: perAccount.enforce,
      schema: {
        tags,
        summary: 'Upload a picture, or as `media` a video, in the multipart field `file`',
        consumes: ['multipart/form-data'],
        params: z.object({ kind: z.enum(UPLOAD_KINDS) }),
        querystring: z.object({
          reuse: z
            .literal('true')
            .optional()
            .describe('A file that the caller has sent with this before keeps its URL'),
        }),
        headers: createHeaders,
        response: { 200: uploadedFile },
      },
    },
    async (request) => {
      const { kind } = request.params;
      const { maxBytes, tooLarge } = uploadRule(kind);
      const part = request.isMultipart()
        ? await request.file({ limits: { fileSize: maxBytes } })
        : undefined;
      if (!part) throw badField('file', 'Please select a file');

      return withIncomingFile(part.file, async ({ path, size, hash }) => {
        if (part.file.truncated)
          throw new HttpError(413, tooLarge, [{ field: 'file', message: tooLarge }]);
        const ownerId = callerOf(request).id;
        const contentHash = request.query.reuse && hash;
        const upload = { ownerId, kind, name: part.filename, source: path, size, contentHash };
        return storeUpload(app, upload, (record) => createOnce(request, record, { content: hash }));
      });
    },
  );

  // The original panel puts the media path before any value that is not an absolute URL, ours included.
  for (const path of [MEDIA_PATH, MEDIA_PATH + MEDIA_PATH]) {
    app.get(
      `${path}:file`,
      {
        // An <img> cannot send a token. The random file name is what keeps a picture private.
        config: { access: 'public' },
        schema: {
          tags,
          hide: path !== MEDIA_PATH,
          summary: 'An uploaded file',
          params: z.object({
            file: z.string().regex(/^[\w-]{1,64}\.\w{1,8}$/, 'Not the name of an upload.'),
          }),
          querystring: z.object({ size: z.enum(['thumbnail', 'preview']).optional() }),
        },
      },
      async ({ params: { file }, query: { size } }, reply) => {
        const stored = size ? thumbnailKey(file) : mediaKey(file);
        const key = size === 'preview' ? await previewCopy(app.files, file, null) : stored;
        return sendStoredFile(reply.header('cross-origin-resource-policy', 'cross-origin'), key);
      },
    );
  }
};
