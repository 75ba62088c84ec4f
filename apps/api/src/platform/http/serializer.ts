import type { FastifySerializerCompiler } from 'fastify';
import * as z from 'zod';

/**
 * An answer is checked against its route's schema, and loses every field that the schema does not
 * name. The type provider's own serializer encodes, which zod cannot compile.
 */
export const serializeBySchema: FastifySerializerCompiler<z.ZodType> = ({ schema }) => {
  let compiled: z.ZodType | undefined;
  return (answer) => JSON.stringify((compiled ??= z.compile(schema)).parse(answer));
};
