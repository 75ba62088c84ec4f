import * as z from 'zod';

export const uploadedFile = z.object({
  id: z.string(),
  name: z.string(),
  type: z.string().describe('The MIME type, read from the bytes'),
  url: z.string(),
  size: z.int(),
  uploadedAt: z.string(),
});

export type UploadedFile = z.output<typeof uploadedFile>;
