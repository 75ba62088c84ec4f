import * as z from 'zod';
import { serializeBySchema } from './serializer';

const serialize = serializeBySchema({
  schema: z.object({ id: z.int(), agent: z.object({ name: z.string() }).nullable() }),
});

it('leaves out the fields that the schema does not name, at any depth', () => {
  const row = { id: 1, searchName: 'villa', agent: { name: 'Demo', passwordHash: 'secret' } };
  expect(serialize(row)).toBe('{"id":1,"agent":{"name":"Demo"}}');
});

it('refuses an answer that breaks the schema', () => {
  expect(() => serialize({ id: '1', agent: null })).toThrow('expected number');
});
