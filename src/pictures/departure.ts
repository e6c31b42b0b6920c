import { createRequire } from 'node:module';
import { createCanvas, type ImageData } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { workInSlices } from './drawing/pacing.ts';
import { PANEL } from './drawing/palette.ts';
import { type Brush, brushFor, fillBox, isolated } from './drawing/pen.ts';
import { bakeAhead, resized, type Sprite, stampAt, svgSprite } from './drawing/sprite.ts';
import type { Departure } from './scene.ts';
import { CELL_SIZE } from './sprites/cell.ts';
import { monsterSprite, moverSprite } from './sprites/figure.ts';
import { heroSprite } from './sprites/hero.ts';

type Palette = number[][];

interface Encoder {
  writeFrame(
    indices: Uint8Array,
    width: number,
    height: number,
    options: { palette: Palette; delay: number; repeat: number; colorDepth: number },
  ): void;
  finish(): void;
  bytes(): Uint8Array;
}

interface Gifenc {
  GIFEncoder(): Encoder;
  quantize(pixels: Uint8ClampedArray, colours: number, options: { format: string }): Palette;
  applyPalette(pixels: Uint8ClampedArray, palette: Palette, format: string): Uint8Array;
}

// It ships no types, and Node and bundlers disagree about what importing it gives.
const { GIFEncoder, quantize, applyPalette }: Gifenc = createRequire(import.meta.url)('gifenc');

const COLOUR_BITS = 5;
/** The coarsest that gifenc has, and by far the quickest to choose a palette from. */
const FORMAT = 'rgb444';
/** The palette is chosen from one pixel in this many. */
const SAMPLE_STEP = 5;
const PLAY_ONCE = -1;

/** An animation that plays once. Each frame has its own palette, which keeps its corner's colour exact. */
export class Gif {
  readonly #encoder: Encoder = GIFEncoder();

  /** Yields between its steps. */
  *add({ data, width, height }: ImageData, milliseconds: number): Generator<void, void> {
    const sample = new Uint32Array(data.buffer).filter((_, index) => index % SAMPLE_STEP === 0);
    const colours = quantize(new Uint8ClampedArray(sample.buffer), 2 ** COLOUR_BITS - 1, { format: FORMAT });
    yield;
    const palette = [[...data.subarray(0, 3)], ...colours];
    const indices = applyPalette(data, palette, FORMAT);
    yield;
    const options = { palette, delay: milliseconds, repeat: PLAY_ONCE, colorDepth: COLOUR_BITS };
    this.#encoder.writeFrame(indices, width, height, options);
  }

  finish(): Buffer {
    this.#encoder.finish();
    return Buffer.from(this.#encoder.bytes());
  }
}

const SIDE = 128;
const FRAMES = 12;
/** The last is long because some viewers repeat a GIF whatever it asks. */
const MILLISECONDS = { first: 450, between: 80, last: 5000 };
/** The shares of the animation at which the figure has gone, and at which what it leaves behind starts to show. */
const GONE = 0.9;
const REMAINS_SHOW = 0.7;

export function leaverSprite(who: Departure): Sprite {
  if ('hero' in who) return resized(heroSprite(who.hero, 'low'), 1.4);
  return resized('monster' in who ? monsterSprite(who.monster) : moverSprite(who.mover), 1.75);
}

/** Yields after each small step of the work, and returns the GIF. */
export function* animateDeparture(who: Departure): Generator<void, Buffer> {
  const [leaver, remains] = [leaverSprite(who), remainsSprite(who)];
  const canvas = createCanvas(SIDE, SIDE);
  yield* bakeAhead(canvas, (pen) => drawFrame(pen, leaver, remains, 0));
  const gif = new Gif();
  for (let frame = 0; frame < FRAMES; frame++) {
    const pen = brushFor(canvas);
    drawFrame(pen, leaver, remains, frame / (FRAMES - 1));
    const pixels = pen.getImageData(0, 0, SIDE, SIDE);
    yield;
    yield* gif.add(pixels, MILLISECONDS[frame === 0 ? 'first' : frame === FRAMES - 1 ? 'last' : 'between']);
    yield;
  }
  return gif.finish();
}

function remainsSprite(who: Departure): Sprite {
  const isWisp = 'mover' in who && who.mover === 'wisp';
  const remains = 'hero' in who ? 'grave' : isWisp ? 'sparkles' : 'bones';
  return resized(svgSprite(`remains/${remains}`, CELL_SIZE), 1.75);
}

function drawFrame(pen: Brush, leaver: Sprite, remains: Sprite, progress: number): void {
  fillBox(pen, { x: 0, y: 0, width: SIDE, height: SIDE }, PANEL);
  const gone = Math.min(1, progress / GONE);
  const shown = Math.max(0, (progress - REMAINS_SHOW) / (1 - REMAINS_SHOW));
  drawCentred(pen, leaver, { turns: 1.5 * gone ** 1.4, scale: 1 - 0.85 * gone, opacity: 1 - gone ** 2 });
  drawCentred(pen, remains, { turns: 0, scale: 0.5 + 0.5 * shown, opacity: shown });
}

function drawCentred(pen: Brush, sprite: Sprite, pose: { turns: number; scale: number; opacity: number }): void {
  isolated(pen, () => {
    pen.translate(SIDE / 2, SIDE / 2);
    pen.rotate(2 * Math.PI * pose.turns);
    pen.scale(pose.scale, pose.scale);
    pen.globalAlpha = pose.opacity;
    stampAt(pen, sprite, 1, -sprite.width / 2, -sprite.height / 2);
  });
}

interface Order {
  made: Promise<void>;
  gif?: Buffer;
}

/** Room for every shipped creature, and for many that maps bring with them. */
const MOST_KEPT = 256;

/** Keeps the GIFs, and makes them one at a time, so that their slices never add up to a long pause. */
export class Departures {
  readonly #orders = new LRUCache<string, Order>({ max: MOST_KEPT });
  #queue: Promise<void> = Promise.resolve();

  ready(who: Departure): Buffer | undefined {
    return this.#order(who).gif;
  }

  make(who: Departure): Promise<void> {
    return this.#order(who).made;
  }

  #order(who: Departure): Order {
    const { key } = leaverSprite(who);
    const known = this.#orders.get(key);
    if (known) return known;
    const order: Order = {
      made: this.#queue.then(async () => {
        order.gif = await workInSlices(animateDeparture(who));
      }),
    };
    // A figure that cannot be drawn fails on the board too, where it is reported.
    this.#queue = order.made.catch(() => undefined);
    this.#orders.set(key, order);
    return order;
  }
}
