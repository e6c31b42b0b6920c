import { isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseDocument, type Scalar } from 'yaml';
import { MAX_FRONT_MATTER_LENGTH, MAX_NESTING, MAX_YAML_TOKENS } from '../../limits.ts';
import { error, excerpt, FileRefusal, type Problem } from '../../problems.ts';

/** Settings as written, with every scalar still text, and the line of each for its problems. */
export interface Written {
  value: string | Written[] | Map<string, Written>;
  line?: number;
}

/** The settings that hold an author's own words. */
const TEXT_KEY =
  /^(?:name|title|story|intro|victory|question|answers?|decoys?|legend|objective|text|defeat|tells|attack|guard|feint|power|walkthrough)$/i;
/** Those of them that are sentences, and so may go on after a comma. */
const SENTENCE_KEY = /^(?:name|text|description|intro|victory|defeat|attack|guard|feint|power)$/i;
/** Not the rest of a sentence, but a key with no value, or with a slip in its colon as in `needs:winch`. */
const BARE_KEY =
  /^(?:name|text|icon|intro|victory|defeat|spells|proper|rank|looks|is|needs|holds|tells)(?:\s*[:=].*|\s+\S+)?$/i;

/** Parses YAML that begins on the file's line `firstLine`. After a syntax error the tree holds what could be saved. */
export function parseYaml(text: string, firstLine: number): { written: Written; problems: Problem[] } {
  refuseCostlyYaml(text, firstLine);
  const lineCounter = new LineCounter();
  // The failsafe schema leaves `name: 1984` and `answer: no` as text; the settings' own schema says what is a number.
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter });
  const lineAt = (offset: number): number => firstLine + lineCounter.linePos(offset).line - 1;
  const problems: Problem[] = [];

  /** YAML takes `#3` for a comment, `!Danger` for a tag and `&c` for an anchor. In text they are what they say. */
  const wholeText = ({ value, range, tag, anchor }: Scalar, line: number): string => {
    const [start = 0, end = 0] = range ?? [];
    const before = text.slice(text.lastIndexOf('\n', start - 1) + 1, start);
    const marks = anchor || (tag && !tag.endsWith(':str')) ? /(?<![^\s[,])(?:[!&]\S*\s*)+$/.exec(before)?.[0] : '';
    const after = /^[ \t]*#.*/.exec(text.slice(end))?.[0] ?? '';
    const written = `${marks ?? ''}${value ?? ''}`;
    if (/^\s*#\S/.test(after)) return (written + after).trim();
    // One space before a lone # fits a comment as well as `Press # twice`. Two set a comment apart.
    if (written !== '' && /^ #/.test(after))
      problems.push(error('text-or-comment', { text: excerpt(after) }, { line }));
    // A line such as `#3 is locked`, indented below its key, may be more of the text.
    const [, indent = '', next] = /^\s*?\n( *)(#\d.*)/.exec(text.slice(end)) ?? [];
    if (next && indent.length > before.search(/[^ -]|$/)) {
      problems.push(error('text-or-comment', { text: excerpt(next) }, { line: lineAt(text.indexOf(next, end)) }));
    }
    return written;
  };

  const convert = (node: unknown, depth: number, isText = false): Written => {
    const line = isNode(node) && node.range ? lineAt(node.range[0]) : firstLine;
    if (depth > MAX_NESTING) throw new FileRefusal('nested-too-deep', { limit: MAX_NESTING }, { line });
    if (isAlias(node)) throw new FileRefusal('yaml-alias', {}, { line });
    if (isSeq(node)) return { line, value: node.items.map((item) => convert(item, depth + 1, isText)) };
    if (isText && isScalar(node) && node.type === 'PLAIN') return { line, value: wholeText(node, line) };
    if (!isMap(node)) return { line, value: isScalar(node) ? String(node.value ?? '') : '' };
    const value = new Map<string, Written>();
    let sentence: Written | undefined;
    for (const pair of node.items) {
      const key = convert(pair.key, depth + 1);
      const name = typeof key.value === 'string' ? key.value : '';
      // Between braces, YAML ends `text: Wet coats, and nobody in them.` at the comma, and takes the rest for a key.
      if (node.flow && sentence && pair.value === null && !BARE_KEY.test(name) && isScalar(pair.key)) {
        const gap = /\s/.test(text.charAt((pair.key.range?.[0] ?? 0) - 1)) ? ' ' : '';
        sentence.value = `${sentence.value},${gap}${pair.key.type === 'PLAIN' ? name : `"${name}"`}`;
        continue;
      }
      if (value.has(name)) problems.push(error('setting-twice', { key: excerpt(name) }, { line: key.line }));
      value.set(name, { ...convert(pair.value, depth + 1, TEXT_KEY.test(name)), line: key.line });
      sentence =
        SENTENCE_KEY.test(name) && isScalar(pair.value) && pair.value.type === 'PLAIN' ? value.get(name) : undefined;
    }
    return { line, value };
  };
  const written = convert(document.contents, 0);

  const [fault] = document.errors;
  if (!fault) return { written, problems };
  const offset = Math.min(fault.pos[0], text.trimEnd().length);
  const place = { line: lineAt(offset), column: lineCounter.linePos(offset).col };
  return { written, problems: [error('yaml-syntax', { reason: excerpt(fault.message, 100) }, place)] };
}

export function refuseLongSettings(text: string, line?: number): void {
  if (text.length > MAX_FRONT_MATTER_LENGTH) throw tooLong(line);
}

function tooLong(line: number | undefined): FileRefusal {
  return new FileRefusal('front-matter-too-long', { limit: MAX_FRONT_MATTER_LENGTH, parts: MAX_YAML_TOKENS }, { line });
}

function refuseCostlyYaml(text: string, line: number): void {
  refuseLongSettings(text, line);
  let tokens = 0;
  let brackets = 0;
  let dashes = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets--;
    else if (token === '-' || token === '?') dashes++;
    else if (token === '\n') dashes = 0;
    if (brackets + dashes > MAX_NESTING) throw new FileRefusal('nested-too-deep', { limit: MAX_NESTING }, { line });
    if (++tokens > MAX_YAML_TOKENS) throw tooLong(line);
  }
}
