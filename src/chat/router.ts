import { type Command, Options } from './command.ts';
import { Control } from './control.ts';
import { Delivery } from './delivery.ts';
import { type Bot, DeliveryError, type Log, type Responder } from './frontend.ts';
import type { Lanes } from './lanes.ts';
import type { Message } from './message.ts';
import { type Reply, whisper } from './reply.ts';
import type { Request } from './request.ts';

/** What the router has to say for itself. */
export type RouterNotice = 'unknown-control' | 'managers-only' | 'apology';

export interface RouterSetup<Context> {
  commands: Command<Context>[];
  contextFor(request: Request): Context;
  notice(request: Request, notice: RouterNotice): Message;
  lanes: Lanes;
  log: Log;
}

/** Finds the handler of each request and delivers its reply. Whatever a handler throws ends here. */
export function createRouter<Context>({ commands, contextFor, notice, lanes, log }: RouterSetup<Context>): Bot {
  const byName = new Map(commands.map((command) => [command.definition.name, command]));
  const handlers = commands.flatMap((command) => (command.presses ?? []).map((press) => ({ command, press })));
  const byControl = new Map(handlers.map((handler) => [handler.press.name, handler]));
  if (byControl.size < handlers.length) throw new Error('Two press handlers share a control');

  async function route(request: Request): Promise<Reply> {
    const { input } = request;
    const handler = input.kind === 'press' ? byControl.get(Control.nameIn(input.id)) : undefined;
    const command = input.kind === 'press' ? handler?.command : byName.get(input.name);
    // Discord only hides a command by default, and does not guard its buttons at all.
    const isBarred = command?.definition.managersOnly && !request.isManager;
    if (input.kind === 'autocomplete') {
      const choices = isBarred ? undefined : await command?.autocomplete?.(contextFor(request), input);
      return { kind: 'choices', choices: choices ?? [] };
    }
    if (isBarred) return whisper(notice(request, 'managers-only'));
    const reply =
      input.kind === 'press'
        ? handler?.press.handle(contextFor(request), input)
        : command?.run(contextFor(request), new Options(input));
    return reply ?? whisper(notice(request, 'unknown-control'));
  }

  async function handle(request: Request, responder: Responder): Promise<void> {
    const { id, input } = request;
    const about = { interaction: id, [input.kind]: input.kind === 'press' ? Control.nameIn(input.id) : input.name };
    const delivery = new Delivery(request, responder, lanes);
    try {
      await delivery.send(await route(request));
      log.debug(about, 'Answered');
    } catch (err) {
      if (err instanceof DeliveryError && err.reason !== 'rejected') {
        log.warn({ ...about, detail: err.message }, 'An answer did not arrive');
        return;
      }
      log.error({ ...about, err }, 'A handler failed');
      try {
        await delivery.apologise(notice(request, 'apology'));
      } catch (failure) {
        log.warn({ ...about, err: failure }, 'An apology did not arrive');
      }
    }
  }

  return { definitions: commands.map(({ definition }) => definition), handle, log };
}
