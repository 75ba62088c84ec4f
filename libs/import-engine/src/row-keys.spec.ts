import { createHash } from 'node:crypto';
import { fileKeyOf } from './row-keys';

it('gives a file the key that the server gives it, and has stored for earlier imports', () => {
  const bytes = Buffer.from('برج,1');
  expect(fileKeyOf(bytes, 'عقارات')).toBe(
    createHash('sha256').update(bytes).update('["عقارات",[]]').digest('base64url'),
  );
});
