import type { APIAttachment } from 'discord.js';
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
