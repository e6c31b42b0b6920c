import { Control } from './control.ts';
import type { Bot, Log } from './frontend.ts';

/** Whatever keeps count of how the bot is doing. */
export interface Meter {
  /** What it returns is called once the request is answered. */
  began(kind: string, name: string): () => void;
  logged(level: 'warn' | 'error', message: string): void;
}

export function meterBot(bot: Bot, meter: Meter): Bot {
  return {
    ...bot,
    handle(request, responder) {
      const { input } = request;
      const ended = meter.began(input.kind, input.kind === 'press' ? Control.nameIn(input.id) : input.name);
      return bot.handle(request, responder).finally(ended);
    },
  };
}

/** Counts warnings and errors, even those that the log's level hides. */
export function meterLog(log: Log, meter: Meter): Log {
  const counted =
    (level: 'warn' | 'error'): Log['warn'] =>
    (fields, message) => {
      meter.logged(level, message);
      log[level](fields, message);
    };
  return { debug: log.debug.bind(log), info: log.info.bind(log), warn: counted('warn'), error: counted('error') };
}
