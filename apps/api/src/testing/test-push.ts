import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';

/** A browser's half of Web Push, written from RFC 8291 and not with the library that encrypts. */
export function testBrowser(endpoint) {
  const pair = createECDH('prime256v1');
  const [ownKey, auth] = [pair.generateKeys(), randomBytes(16)];
  const derive = (secret, salt, info, length) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, length));

  function decrypt(body) {
    const [salt, senderKey] = [body.subarray(0, 16), body.subarray(21, 86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), ownKey, senderKey]);
    const secret = derive(pair.computeSecret(senderKey), auth, info, 32);
    const cipher = createDecipheriv(
      'aes-128-gcm',
      derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
      derive(secret, salt, 'Content-Encoding: nonce\0', 12),
    ).setAuthTag(body.subarray(-16));
    const padded = Buffer.concat([cipher.update(body.subarray(86, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  }

  const keys = { p256dh: ownKey.toString('base64url'), auth: auth.toString('base64url') };
  return { subscription: { endpoint, keys }, decrypt };
}
