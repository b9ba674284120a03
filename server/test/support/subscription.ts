import { createECDH, createHash } from 'node:crypto';
import { decrypt } from 'http_ece';

/** A push subscription as a browser would make it, with the private key that decrypts its alerts. */
export function newSubscription(endpoint) {
  const secret = createHash('sha256').update(new URL(endpoint).pathname).digest();
  const privateKey = createECDH('prime256v1');
  privateKey.setPrivateKey(secret);
  const auth = secret.subarray(0, 16).toString('base64url');
  return {
    json: { endpoint, keys: { p256dh: privateKey.getPublicKey('base64url'), auth } },
    read: (body) => JSON.parse(decrypt(body, { version: 'aes128gcm', privateKey, authSecret: auth })),
  };
}
