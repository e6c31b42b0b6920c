import { type DestinationStream, destination, type Logger, pino, stdSerializers, stdTimeFunctions } from 'pino';
import { type Redact, redactorFor, type Settings } from './settings.ts';

const MOST_UNWRITTEN_BYTES = 1_000_000;

/** A log on a full disk loses lines, and does not stop the game. */
function standardError(): DestinationStream {
  return destination({ fd: process.stderr.fd, sync: true, maxLength: MOST_UNWRITTEN_BYTES }).on('error', () => {});
}

/** Libraries hang whole requests and connections on their errors. Only these parts are wanted. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  const { type, message, code, stack } = stdSerializers.err(error);
  return { type, message, code, stack };
}

/** Keys and paths hold members' ids, which a log would keep after an erasure. An id that is a whole field is no member's. */
function shortenIds(text: string): string {
  return /^\d+$/.test(text) ? text : text.replace(/\d{13,}(\d{4})/g, '…$1');
}

/** Value by value, so that the line stays JSON whatever a password looks like. */
function redactLine(line: string, redact: Redact): string {
  const entry = JSON.parse(line, (key, value) =>
    typeof value === 'string' && key !== 'level' && key !== 'time' ? shortenIds(redact(value)) : value,
  );
  return `${JSON.stringify(entry)}\n`;
}

/** One JSON object a line, on standard error, which leaves standard output to what a person reads. */
export function createLog(settings: Settings, stream: DestinationStream = standardError()): Logger {
  const redact = redactorFor(settings);
  return pino(
    {
      level: settings.LOG_LEVEL,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
      hooks: { streamWrite: (line) => redactLine(line, redact) },
    },
    stream,
  );
}
