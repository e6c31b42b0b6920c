// Files in both directions: those that members upload, and those that go out with an answer.
import { randomBytes } from 'node:crypto';
import type { APIAttachment, InternalRequest, RawFile } from 'discord.js';
import { DownloadError, type Upload } from '../chat/request.ts';

const DISCORD_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const DOWNLOAD_MS = 10_000;

export function toUpload(
  { filename, size, url }: Pick<APIAttachment, 'filename' | 'size' | 'url'>,
  apiUrl: string | undefined,
  timeoutMs: number = DOWNLOAD_MS,
): Upload {
  async function download(maxBytes: number): Promise<Buffer> {
    if (size > maxBytes) throw new DownloadError('too-large');
    if (!isTrustedSource(url, apiUrl)) throw new DownloadError('unavailable');
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      // A redirect could lead anywhere, past the check above.
      return await readBody(await fetch(url, { redirect: 'error', signal }), maxBytes);
    } catch (error) {
      if (error instanceof DownloadError) throw error;
      throw new DownloadError(signal.aborted ? 'too-slow' : 'unavailable');
    }
  }
  return { name: filename, size, download };
}

export function isTrustedSource(url: string, apiUrl: string | undefined): boolean {
  if (!URL.canParse(url)) return false;
  const origins = apiUrl ? [...DISCORD_ORIGINS, new URL(apiUrl).origin] : DISCORD_ORIGINS;
  const { href } = new URL(url);
  return origins.some((origin) => href.startsWith(`${origin}/`));
}

/** Counts what arrives, since the declared size is only a claim. */
async function readBody(response: Response, maxBytes: number): Promise<Buffer> {
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new DownloadError('unavailable');
  }
  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of response.body) {
    received += chunk.length;
    if (received > maxBytes) throw new DownloadError('too-large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const TYPES: Record<string, string> = {
  jpg: 'image/jpeg',
  png: 'image/png',
  gif: 'image/gif',
  json: 'application/json',
};

/** Unguessable, so that no file or text can hold it. */
const BOUNDARY = `wanderhold${randomBytes(16).toString('hex')}`;

function partHead(name: string, type: string, fileName?: string): string {
  const file = fileName ? `; filename="${fileName.replace(/["\r\n]/g, encodeURIComponent)}"` : '';
  return `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"${file}\r\nContent-Type: ${type}\r\n\r\n`;
}

/** A request's body with its files, in one buffer. Sending a board so takes half the CPU of discord.js's `files`. */
export function withFiles(
  body: unknown,
  files: RawFile[] = [],
): Pick<InternalRequest, 'body' | 'headers' | 'passThroughBody'> {
  if (files.length === 0) return { body };
  const parts = files.flatMap(({ name, data }, index) => {
    const type = TYPES[name.slice(name.lastIndexOf('.') + 1)] ?? 'application/octet-stream';
    return [`\r\n${partHead(`files[${index}]`, type, name)}`, data];
  });
  const all = [
    partHead('payload_json', 'application/json') + JSON.stringify(body),
    ...parts,
    `\r\n--${BOUNDARY}--\r\n`,
  ];
  return {
    body: Buffer.concat(all.map((part) => (part instanceof Uint8Array ? part : Buffer.from(String(part))))),
    headers: { 'Content-Type': `multipart/form-data; boundary=${BOUNDARY}` },
    passThroughBody: true,
  };
}
