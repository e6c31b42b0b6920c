import { SaxesParser } from 'saxes';
import { MAX_NESTING } from '../../limits.ts';
import { excerpt, FileRefusal } from '../../problems.ts';

export type Attributes = Record<string, string | undefined>;

/** Names come without their namespace prefix. */
interface XmlHandler {
  open(name: string, attributes: Attributes, line: number): void;
  text?(text: string): void;
  close?(name: string): void;
}

const SLICE_BYTES = 64 * 1024;
/** The parser keeps all of a tag's attributes in one object, which millions of them would fill the heap with. */
const MAX_ATTRIBUTES = 200;

/** Walks an XML document. The parser expands no custom entity and opens no DOCTYPE. */
export function readXml(source: string | Uint8Array, handler: XmlHandler): void {
  const parser = new SaxesParser();
  let depth = 0;
  let attributes = 0;
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

  parser.on('error', ({ message }) => {
    const place = { line: parser.line, column: parser.column + 1 };
    throw new FileRefusal('xml-syntax', { reason: excerpt(message.replace(/^[\d:]+ |\.$/g, ''), 100) }, place);
  });
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) throw new FileRefusal('xml-entities', {}, { line: parser.line });
  });
  parser.on('attribute', () => {
    if (++attributes > MAX_ATTRIBUTES) throw new FileRefusal('too-many-parts', { limit: MAX_ATTRIBUTES });
  });
  parser.on('opentag', (tag) => {
    if (++depth > MAX_NESTING) throw new FileRefusal('nested-too-deep', { limit: MAX_NESTING }, { line: parser.line });
    attributes = 0;
    handler.open(localName(tag.name), tag.attributes, parser.line);
  });
  parser.on('text', (text) => handler.text?.(text));
  parser.on('cdata', (text) => handler.text?.(text));
  parser.on('closetag', (tag) => {
    depth--;
    handler.close?.(localName(tag.name));
  });

  for (const slice of typeof source === 'string' ? [source] : slicesOf(source)) parser.write(slice);
  parser.close();
}

function* slicesOf(bytes: Uint8Array): Generator<string> {
  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    yield decoder.decode(bytes.subarray(at, at + SLICE_BYTES), { stream: true });
  }
}
