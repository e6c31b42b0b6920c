import { extname } from 'node:path';
import type { Attachment, Message } from '../chat/message.ts';
import type { Body, ShownFile } from './protocol.ts';

const PICTURE_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
};

/** A message in the form in which it is sent to the page. */
export function bodyOf({ content = '', embeds, rows = [], files = [], notify = [] }: Message): Body {
  const notified = notify.filter((id) => content.includes(`<@${id}>`));
  return { content, embeds, rows, files: files.map(fileOf), notified };
}

function fileOf({ name, bytes, alt }: Attachment): ShownFile {
  const pictureType = PICTURE_TYPES[extname(name).toLowerCase()];
  const dataUrl = `data:${pictureType ?? 'application/octet-stream'};base64,${bytes.toString('base64')}`;
  return { name, size: bytes.length, alt, isPicture: pictureType !== undefined, dataUrl };
}
