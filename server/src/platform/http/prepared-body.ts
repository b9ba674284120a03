import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Sender } from './router';

/** A JSON response that is serialised and compressed once, then reused for many requests. */
export interface PreparedBody {
  readonly plain: Buffer;
  readonly gzipped: Buffer;
  readonly etag: string;
}

export async function prepareBody(plain: Buffer): Promise<PreparedBody> {
  const gzipped = await promisify(gzip)(plain, { level: 4 });
  return { plain, gzipped, etag: `W/"${createHash('sha1').update(gzipped).digest('base64url')}"` };
}

export function sendPrepared({ plain, gzipped, etag }: PreparedBody): Sender {
  return (response) => {
    const request = response.req;
    // Browsers may cache the body, but must revalidate it on every request.
    response.set({ ETag: etag, 'Cache-Control': 'private, no-cache', Vary: 'Accept-Encoding' });
    if (request.get('If-None-Match')?.includes(etag)) {
      response.status(304).end();
      return;
    }
    const takesGzip = request.acceptsEncodings('gzip') !== false;
    const body = takesGzip ? gzipped : plain;
    response.set({
      'Content-Type': 'application/json; charset=utf-8',
      'Content-Length': String(body.length),
      ...(takesGzip && { 'Content-Encoding': 'gzip' }),
    });
    response.end(body);
  };
}
