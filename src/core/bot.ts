import type { Catalogue } from '../content/catalogue.ts';
import type { Command } from '../platform/chat/command.ts';
import { translated } from '../platform/chat/definition.ts';
import type { Bot } from '../platform/chat/frontend.ts';
import type { Lanes } from '../platform/chat/lanes.ts';
import type { Message } from '../platform/chat/message.ts';
import { allowanceFor, type Request } from '../platform/chat/request.ts';
import { createRouter } from '../platform/chat/router.ts';
import { StoreUnavailable } from '../platform/store/store.ts';
import { type Context, loadContext, privateViewerOf, type Sources } from './context.ts';
import { NewerSave, splitKey, UnreadableSave } from './documents.ts';
import { declarationOf, type Feature } from './feature.ts';
import type { Viewer } from './screens/studio.ts';
import { notice, playButton } from './screens/style.ts';
import type { Services } from './services.ts';

/** The cause of a failure, if it is one that the member can be told. */
export function explainFailure(
  services: Services,
  viewer: Viewer,
  memberId: string,
  failure: unknown,
): Message | undefined {
  if (failure instanceof StoreUnavailable) return notice(viewer, `trouble-${failure.reason}`);
  if (failure instanceof NewerSave) return notice(viewer, 'trouble-newer-save');
  if (!(failure instanceof UnreadableSave)) return undefined;
  const { kind, id } = splitKey(failure.key);
  return declarationOf(services, kind)?.explainDamage?.(viewer, id, memberId);
}

/** The features' commands, with their descriptions in every language. */
export function commandsOf(features: Feature[], catalogue: Catalogue): Command<Context>[] {
  return features.flatMap(({ commands = [] }) => commands.map((command) => translated(command, catalogue)));
}

/** The commands behind a router that applies each member's and each server's settings. */
export function createBot(sources: Sources, lanes: Lanes): Bot {
  const { services, studio, log } = sources;
  const { features } = services;
  const { catalogue } = services.content;
  const viewerFor = (request: Request, context?: Context): Viewer =>
    context ? privateViewerOf(context) : studio.viewer(request.locale, allowanceFor(request, 'private'));
  return createRouter<Context>({
    commands: commandsOf(features, catalogue),
    inPlace: features
      .flatMap(({ isInPlace, commands = [] }) => (isInPlace ? commands : []))
      .map((command) => command(catalogue.default).definition.name),
    contextFor: (request) => loadContext(sources, request),
    inEveryLanguage: (context) =>
      catalogue.languages.map(({ code }) => ({ ...context, viewer: studio.viewer(code, context.viewer.allowed) })),
    notice(request, id, context) {
      const viewer = viewerFor(request, context);
      return id === 'not-yours'
        ? notice(viewer, 'not-your-run', {}, [playButton(viewer)])
        : notice(viewer, `router-${id}`);
    },
    explain: (request, failure, context) =>
      explainFailure(services, viewerFor(request, context), request.member.id, failure),
    turnAway: (context) => features.map(({ turnAway }) => turnAway?.(context)).find(Boolean),
    async postscript(context) {
      for (const { postscript } of features) {
        const message = await postscript?.(context);
        if (message) return message;
      }
      return undefined;
    },
    lanes,
    log,
  });
}
