// Two faults of inkjs's own JSON, each of which would change what a story does.
import { SimpleJson } from 'inkjs/engine/SimpleJson';

class ExactWriter extends SimpleJson.Writer {
  /** Written as a plain 2, the number 2.0 would come back whole, and then divide as whole numbers do. */
  override WriteFloat(value: number | null): void {
    if (Number.isSafeInteger(value) && Number(value) >= 0) this.Write(`${value}.0f`);
    else super.WriteFloat(value);
  }
}

/** What `write` writes of a story or its state. */
export function inkJson(write: (writer: SimpleJson.Writer) => void): string {
  const writer = new ExactWriter();
  write(writer);
  return writer.toString();
}

/** On Node 20, ink takes a comma before "2.00" for the start of a number even inside a text. An escaped one is safe. */
export function withCommasEscaped(json: string): string {
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, (text) => text.replaceAll(',', '\\u002c'));
}
