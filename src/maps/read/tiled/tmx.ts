import { MAX_CELLS, MAX_TILED_PARTS } from '../../limits.ts';
import { excerpt, FileRefusal } from '../../problems.ts';
import { type Attributes, readXml } from '../file/xml.ts';

interface Element {
  name: string;
  attributes: Attributes;
  children: Element[];
  text: string;
  /** The `<tile>` children of a `<data>` or a `<chunk>`, which are too many to keep as elements. */
  ids?: number[];
  line: number;
}

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

/** Rewrites a TMX document in the shape of Tiled's JSON, so that one reader serves both. */
export function tmxToDocument(text: string): object {
  const map = parseElements(text);
  return { ...record(map), tilesets: named(map, 'tileset').map(tileset), layers: layersOf(map) };
}

function parseElements(text: string): Element {
  const open: Element[] = [];
  let root: Element | undefined;
  let count = 0;
  // XML allows nothing before its declaration, and dropping that keeps the lines' numbers where trimming would not.
  readXml(text.replace(/^(\s*)<\?xml[^>]*>/, '$1'), {
    open(name, attributes, line): void {
      const parent = open.at(-1);
      const element: Element = { name, attributes, children: [], text: '', line };
      open.push(element);
      if (!parent) {
        if (name === 'tileset') throw new FileRefusal('tileset-file');
        if (name !== 'map')
          throw new FileRefusal(name === 'svg' ? 'picture' : 'xml-not-tiled', { root: excerpt(name) });
        root = element;
      } else if (name === 'tile' && (parent.name === 'data' || parent.name === 'chunk')) {
        parent.ids ??= [];
        if (parent.ids.push(Number(attributes.gid ?? 0)) > MAX_CELLS)
          throw new FileRefusal('too-many-parts', { limit: MAX_CELLS });
      } else {
        if (++count > MAX_TILED_PARTS) throw new FileRefusal('too-many-parts', { limit: MAX_TILED_PARTS });
        parent.children.push(element);
      }
    },
    text(content): void {
      const element = open.at(-1);
      if (element && !element.ids) element.text += content;
    },
    close: () => open.pop(),
  });
  if (!root) throw new FileRefusal('empty-file');
  return root;
}

function named(parent: Element | undefined, name: string): Element[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

function record(element: Element): object {
  const properties = named(named(element, 'properties')[0], 'property').map(({ attributes, text }) => ({
    name: attributes.name,
    value: attributes.value ?? text,
  }));
  return { ...element.attributes, '#line': element.line, properties };
}

function tileset(element: Element): object {
  return { ...record(element), tiles: named(element, 'tile').map(record) };
}

function layersOf(parent: Element): object[] {
  return parent.children
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      ...record(layer),
      ...tilesOf(named(layer, 'data')[0]),
      type: LAYER_TYPES.get(layer.name),
      layers: layersOf(layer),
      objects: named(layer, 'object').map(object),
    }));
}

function tilesOf(data: Element | undefined): object {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const chunks = named(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: chunk.ids ?? chunk.text }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: data.ids ?? data.text }) };
}

function object(element: Element): object {
  const shapes = element.children
    .filter(({ name }) => ['ellipse', 'capsule', 'polygon', 'polyline', 'text'].includes(name))
    .map(({ name, attributes }) => [name, attributes.points ?? true]);
  return { ...record(element), ...Object.fromEntries(shapes) };
}
