import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from './settings.ts';

/** One JSON object a line, on standard error, which leaves standard output to what a person reads. */
export function createLog({ LOG_LEVEL }: Settings): Logger {
  return pino(
    {
      level: LOG_LEVEL,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    destination({ fd: process.stderr.fd, sync: true }),
  );
}
