import { SaxesParser } from 'saxes';
import { MAX_FILE_BYTES, MAX_NESTING, MAX_XML_MARKS } from '../../limits.ts';
import { clip, Refusal } from '../../problems.ts';

export type Attributes = Record<string, string | undefined>;

/** Names come without their namespace prefix. */
export interface XmlHandler {
  open(name: string, attributes: Attributes, line: number): void;
  text?(text: string): void;
  close?(name: string): void;
}

const SLICE_BYTES = 64 * 1024;
const MAX_ATTRIBUTES = 200;
const [TAG, ATTRIBUTE, ENTITY] = Buffer.from('<=&');

/** Walks the XML of one file, within limits. The parser expands no custom entity and opens no DOCTYPE. */
export class XmlReader {
  #marks = 0;

  read(source: string | Uint8Array, handler: XmlHandler): void {
    this.#countMarks(source);
    const parser = new SaxesParser();
    let depth = 0;
    let attributes = 0;
    let sinceTag = 0;
    const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

    parser.on('error', ({ message }) => {
      const place = { line: parser.line, column: parser.column + 1 };
      throw new Refusal('xml-syntax', { reason: clip(message.replace(/^[\d:]+ |\.$/g, ''), 100) }, place);
    });
    parser.on('doctype', (doctype) => {
      if (doctype.includes('<!ENTITY')) throw new Refusal('xml-entities', {}, { line: parser.line });
    });
    parser.on('attribute', () => {
      if (++attributes > MAX_ATTRIBUTES) throw new Refusal('too-many-parts', { limit: MAX_ATTRIBUTES });
    });
    parser.on('opentag', (tag) => {
      if (++depth > MAX_NESTING) throw new Refusal('nested-too-deep', { limit: MAX_NESTING }, { line: parser.line });
      attributes = 0;
      sinceTag = 0;
      handler.open(localName(tag.name), tag.attributes, parser.line);
    });
    parser.on('text', (text) => handler.text?.(text));
    parser.on('cdata', (text) => handler.text?.(text));
    parser.on('closetag', (tag) => {
      depth--;
      handler.close?.(localName(tag.name));
    });

    for (const slice of typeof source === 'string' ? [source] : slicesOf(source)) {
      sinceTag += slice.length;
      if (sinceTag > MAX_FILE_BYTES) throw new Refusal('too-many-parts', { limit: MAX_FILE_BYTES });
      parser.write(slice);
    }
    parser.close();
  }

  /** Counting is so much faster than parsing that it can refuse a flood of tags before any is parsed. */
  #countMarks(source: string | Uint8Array): void {
    let marks = this.#marks;
    for (let at = 0; at < source.length; at++) {
      const byte = typeof source === 'string' ? source.charCodeAt(at) : source[at];
      if (byte !== TAG && byte !== ATTRIBUTE && byte !== ENTITY) continue;
      if (++marks > MAX_XML_MARKS) throw new Refusal('too-many-parts', { limit: MAX_XML_MARKS });
    }
    this.#marks = marks;
  }
}

function* slicesOf(bytes: Uint8Array): Generator<string> {
  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    yield decoder.decode(bytes.subarray(at, at + SLICE_BYTES), { stream: true });
  }
}
