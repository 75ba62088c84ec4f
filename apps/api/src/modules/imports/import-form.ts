import { phrase } from '@agent-panel/domain/core';
import {
  IMPORT_LIMITS,
  importFileFault,
  importSizeFault,
  readOptions,
} from '@agent-panel/validation/import';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { badField, HttpError } from '../../platform/http/http-error';

export interface UploadedTable<Options> {
  file: { name: string; bytes: Uint8Array };
  options: Options;
}

const JSON_FIELDS = ['mapping', 'fixedValues', 'corrections', 'continues', 'answers', 'leftOut'];

export const importOptions = readOptions.extend({
  includeHiddenRows: z.stringbool().optional(),
  includeOutdatedRows: z.stringbool().optional(),
  skipSimilarRows: z.stringbool().optional(),
  addSameUnits: z.stringbool().optional(),
  defaultSaleTypeId: z.coerce
    .number()
    .pipe(readOptions.shape.defaultSaleTypeId.unwrap())
    .optional(),
  assignByEmail: z.stringbool().optional(),
  copyPhotos: z.stringbool().optional(),
  keepLive: z.stringbool().optional(),
  dryRun: z.stringbool().optional(),
  skipFaultyRows: z.stringbool().optional(),
});

export const FORM_LIMITS = {
  files: 1,
  fields: 20,
  fieldSize: 1024 * 1024,
  fileSize: IMPORT_LIMITS.feedBytes,
};

function fieldValue(name: string, value: unknown): unknown {
  if (typeof value !== 'string' || !JSON_FIELDS.includes(name)) return value;
  try {
    return JSON.parse(value);
  } catch {
    throw badField(name, phrase('{{name}} must be a JSON object of at most 1MB.', { name }));
  }
}

/** Options may come before or after the file, or in the query string. `agentId` is passed over. */
export async function readImportForm<Options>(
  request: FastifyRequest,
  schema: z.ZodType<Options>,
  takesCards = false,
): Promise<UploadedTable<Options>> {
  const given = Object.entries(request.query as object);
  let file: (UploadedTable<Options>['file'] & { type: string; size: number }) | undefined;

  for await (const part of request.isMultipart() ? request.parts() : []) {
    if (part.type === 'field') {
      given.push([part.fieldname, part.value]);
      continue;
    }
    const bytes = await part.toBuffer();
    const size = part.file.truncated ? Infinity : bytes.length;
    file = { name: part.filename ?? '', type: part.mimetype, size, bytes };
    const message = importSizeFault(file);
    if (message) throw new HttpError(413, message, [{ field: 'file', message }]);
  }
  if (!file) throw badField('file', 'Please select a file');
  const fault = importFileFault(file, takesCards);
  if (fault) throw badField('file', fault);

  const fields = given
    .filter(([, value]) => value !== '')
    .map(([name, value]) => [name, fieldValue(name, value)]);
  const { data: options, error } = schema.safeParse(Object.fromEntries(fields));
  if (!error) return { file, options };
  const field = error.issues[0]?.path.join('.') ?? '';
  throw badField(field, `${field}: ${error.issues[0]?.message}`);
}
