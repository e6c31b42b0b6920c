import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { Random } from '../../../src/engine/random.ts';
import { exportStory } from '../../../src/maps/export.ts';
import { MAX_PICTURE_BYTES, MAX_PICTURES, STORED_PICTURE } from '../../../src/maps/limits.ts';
import { declaredSize } from '../../../src/maps/read/story/picture-header.ts';
import { zipOf } from '../make-zip.ts';
import { readUpload } from '../read-file.ts';

function picture(format, width = 40, height = 30, options = undefined) {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#f00';
  pen.fillRect(0, 0, width, height);
  return canvas.encodeSync(format, options);
}

const showing = (names, files) =>
  readUpload(zipOf({ 'a.ink': `${names.map((name) => `Look. # picture: ${name}\n`).join('')}-> END`, ...files }));
const stored = ({ story }, name) => Buffer.from(story.pictures[name], 'base64');

it.each(['png', 'jpeg', 'webp'])('scales a %s down to a JPEG', async (format) => {
  const file = picture(format, 1536, 600);
  expect(declaredSize(file)).toEqual({ width: 1536, height: 600 });
  const jpeg = stored(await showing(['Cat'], { [`art/CAT.${format}`]: file }), 'cat');
  expect([jpeg.toString('hex', 0, 2), declaredSize(jpeg)]).toEqual(['ffd8', { width: 768, height: 300 }]);
  const pen = createCanvas(1, 1).getContext('2d');
  pen.drawImage(await loadImage(jpeg), 0, 0, 1, 1);
  expect(pen.getImageData(0, 0, 1, 1).data[0]).toBeGreaterThan(240);
});

it('drops metadata, and whatever follows the picture', async () => {
  const files = {
    'a.jpg': picture('jpeg', 40, 30, { quality: 81, comment: 'my address', author: 'my address' }),
    'b.jpg': Buffer.concat([picture('jpeg', 40, 30, 81), Buffer.from('my address\xff\xd9', 'latin1')]),
  };
  const reading = await showing(['a', 'b'], files);
  for (const name of ['a', 'b']) {
    expect(files[`${name}.jpg`].includes('my address')).toBe(true);
    expect(stored(reading, name).includes('my address')).toBe(false);
  }
});

it('keeps even noise within its size, and exports pictures that load as the same adventure', async () => {
  const canvas = createCanvas(768, 768);
  const pen = canvas.getContext('2d');
  const [noise, random] = [pen.createImageData(768, 768), new Random('noise')];
  noise.data.set(noise.data.map((_, at) => (at % 4 === 3 ? 255 : random.roll(2) * 255 - 255)));
  pen.putImageData(noise, 0, 0);
  const files = {
    'x/cat.png': picture('png'),
    'y/cat.png': picture('png', 9, 9),
    'noise.png': canvas.encodeSync('png'),
  };
  const reading = await showing(['x/cat.png', './y/cat', 'noise', 'noise.png'], files);
  expect(Object.keys(reading.story.pictures)).toEqual(['./y/cat', 'noise', 'noise.png', 'x/cat.png']);
  expect(stored(reading, 'noise').length).toBeLessThanOrEqual(STORED_PICTURE.bytes);
  expect((await readUpload(exportStory(reading.story).bytes)).story).toEqual(reading.story);
});

it('keeps every picture for a story that works out their names', async () => {
  const { story } = await showing(['{~cat|dog}'], { 'cat.png': picture('png'), 'art/dog.png': picture('png') });
  expect(Object.keys(story.pictures)).toEqual(['cat', 'dog']);
});

it.each([
  ['picture-too-large', () => Buffer.concat([picture('png'), Buffer.alloc(MAX_PICTURE_BYTES)])],
  ['picture-too-large', () => picture('png').fill(0x7f, 16, 24)],
  ['picture-damaged', () => picture('png').subarray(0, 40)],
  ['picture-damaged', () => picture('jpeg').subarray(0, 10)],
  ['picture-damaged', () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'],
])('refuses a picture as %s', async (code, make) => {
  expect((await showing(['cat'], { 'cat.png': make() })).problems).toMatchObject([{ code, file: 'cat.png' }]);
});

it('refuses too many, and a name that fits two', async () => {
  const names = Array.from({ length: MAX_PICTURES + 1 }, (_, n) => `p${n}`);
  const files = Object.fromEntries(names.map((name) => [`${name}.png`, picture('png')]));
  expect((await showing(names, files)).errors).toEqual(['many-pictures']);
  expect((await showing(['cat'], { 'cat.png': picture('png'), 'cat.jpg': picture('jpeg') })).errors).toEqual([
    'name-twice',
  ]);
});
