import { createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import { STORED_PICTURE } from '../../limits.ts';
import { jpegSegments } from './picture-header.ts';

/** Tried in turn, until the picture is small enough. */
const QUALITIES = [81, 67, 53, 39];
/** A picture that is too busy for the last of them looks better smaller than coarser. */
const SHRINK = 0.75;
/** What shows through a transparent picture: the grey of Discord's dark theme. */
const BACKDROP = '#2b2d31';
const FRAME = 0xc0;
const CODE_TABLE = 0xc4;

/** Scales a picture down and makes a JPEG of its pixels alone. Throws if it cannot be decoded. */
export async function encodePicture(bytes: Buffer): Promise<Buffer> {
  const image = await loadImage(bytes);
  const scale = Math.min(1, STORED_PICTURE.side / Math.max(image.width, image.height));
  return scale === 1 && isEncodedHere(bytes) ? bytes : encodeScaled(image, scale);
}

function encodeScaled(image: Image, scale: number): Buffer {
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  const canvas = createCanvas(scaled(image.width), scaled(image.height));
  const pen = canvas.getContext('2d');
  pen.fillStyle = BACKDROP;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  for (const quality of QUALITIES) {
    const jpeg = canvas.encodeSync('jpeg', quality);
    if (jpeg.length <= STORED_PICTURE.bytes) return jpeg;
  }
  return encodeScaled(image, scale * SHRINK);
}

/**
 * An exported picture is kept as it is, or every export and load would blur it and make a new version. It is known by
 * this encoder's own header, with no other segment and nothing after its end.
 */
function isEncodedHere(bytes: Buffer): boolean {
  const segments = jpegSegments(bytes);
  const frame = segments.findIndex(({ marker }) => marker === FRAME);
  const scan = segments.at(-1);
  if (frame < 0 || !scan || !segments.slice(frame + 1, -1).every(({ marker }) => marker === CODE_TABLE)) return false;
  const pixels = bytes.toString('latin1', scan.at + 2);
  if (!pixels.endsWith('\xff\xd9') || pixels.search(/\xff[^\0]/) !== pixels.length - 2) return false;
  const header = bytes.subarray(0, segments[frame]?.at);
  const blank = createCanvas(1, 1);
  const qualities = bytes.length <= STORED_PICTURE.bytes ? QUALITIES : [];
  return qualities.some((quality) => {
    const ours = blank.encodeSync('jpeg', quality);
    return ours.subarray(0, jpegSegments(ours).find(({ marker }) => marker === FRAME)?.at).equals(header);
  });
}
