import type { IncomingMessage } from 'node:http';
import { MAX_UPLOAD_BYTES } from './options.ts';

// Base64 makes an upload a third longer, and the rest of the action needs some room too.
const MAX_BODY_BYTES = Math.ceil((MAX_UPLOAD_BYTES * 4) / 3) + 256 * 1024;

export const SECURITY_HEADERS: Record<string, string> = {
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

/** A request that is turned away. The page shows its message. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Any web page can send requests to loopback, or point its own name there, and the playground has no login. */
export function refuseStrangers({ headers, socket }: IncomingMessage): void {
  const ownHosts = ['localhost', '127.0.0.1'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!ownHosts.includes(headers.host ?? '')) {
    throw new Refusal(403, `The playground answers only at ${ownHosts.join(' and ')}.`);
  }
  const hasOtherOrigin = headers.origin !== undefined && headers.origin !== `http://${headers.host}`;
  // Browsers send no Origin for a script or a picture, but do say this. A link from elsewhere may open the page.
  const isFromOtherSite = ['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']));
  if (hasOtherOrigin || (isFromOtherSite && headers['sec-fetch-dest'] !== 'document')) {
    throw new Refusal(403, 'The playground answers only its own page.');
  }
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  if (request.headers['content-type']?.split(';')[0] !== 'application/json') {
    throw new Refusal(415, 'The body must be application/json.');
  }
  const chunks: Buffer[] = [];
  let size = 0;
  // The excess is read and dropped, as a sender that is cut off never sees the refusal.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MAX_BODY_BYTES) throw new Refusal(413, 'A command may carry at most 10 MiB.');
  try {
    return JSON.parse(Buffer.concat(chunks).toString('utf8'));
  } catch {
    throw new Refusal(400, 'The body is not JSON.');
  }
}
