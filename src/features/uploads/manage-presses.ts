import type { Context } from '../../core/context.ts';
import { LIST_MAPS, REMOVE_MAP, ROLL_BACK } from '../../core/controls.ts';
import { button, notice } from '../../core/screens/style.ts';
import { on, type PressHandler } from '../../platform/chat/command.ts';
import { type Reply, show, whisper } from '../../platform/chat/reply.ts';
import { libraryScreen, mapScreen } from './screens/library.ts';
import {
  exportedMap,
  loadLibrary,
  loadLibraryDamage,
  loadMap,
  previewRemoval,
  removeMap,
  rollBack,
  setDefaultMap,
} from './shelf.ts';

function noSuchMap({ kit }: Context, name: string): Reply {
  return whisper(notice(kit, kit.content.maps.has(name) ? 'map-is-shipped' : 'map-unknown', { name }));
}

/** Where new heroes begin on a server with no default map. */
function firstLevel({ content }: Context['kit']): string {
  return content.rules.campaign[0] ?? '';
}

export async function list({ request, session, kit }: Context): Promise<Reply> {
  return show(request, libraryScreen(kit, await loadLibrary(session), await loadLibraryDamage(session)));
}

export async function showMap(context: Context, name: string): Promise<Reply> {
  const map = await loadMap(context.session, name);
  return map ? { kind: 'slow', work: () => mapScreen(context.kit, name, map) } : noSuchMap(context, name);
}

export async function exportMap(context: Context, name: string): Promise<Reply> {
  const { session, kit } = context;
  const bytes = await exportedMap(session, name);
  if (!bytes) return noSuchMap(context, name);
  if (!kit.allowed.files) return whisper(notice(kit, 'map-export-denied'));
  // Discord rewrites a file name that is not ASCII.
  const file = { name: `${/^[a-z0-9-]+$/.test(name) ? name : 'map'}.txt`, bytes };
  return whisper({ ...notice(kit, 'map-exported', { name }), files: [file] });
}

export async function rollback(context: Context, name: string, wanted?: number, from?: number): Promise<Reply> {
  const { request, session, kit } = context;
  const outcome = await rollBack(session, name, wanted, from);
  if (outcome === 'unknown-map') return noSuchMap(context, name);
  if (typeof outcome === 'string') return whisper(notice(kit, `map-${outcome}`, { name }));
  if (typeof outcome === 'number') return show(request, notice(kit, 'map-rolled-back', { name, version: outcome }));
  const confirmed = ROLL_BACK.id({ from: outcome.current, version: outcome.version, name });
  return show(
    request,
    notice(kit, 'map-rollback-question', { name, ...outcome }, [
      button(kit, 'keep-map', LIST_MAPS.id({})),
      button(kit, 'roll-back', confirmed, { style: 'primary' }),
    ]),
  );
}

export async function askToRemove(context: Context, name: string): Promise<Reply> {
  const { session, kit } = context;
  const removal = await previewRemoval(session, name);
  if (!removal) return noSuchMap(context, name);
  const { isDefault, seenAt, ...counts } = removal;
  const question = isDefault ? 'map-remove-default-question' : 'map-remove-question';
  return whisper(
    notice(kit, question, { name, ...counts, first: firstLevel(kit) }, [
      button(kit, 'keep-map', LIST_MAPS.id({}), { style: 'primary' }),
      button(kit, 'remove', REMOVE_MAP.id({ seenAt, name }), { style: 'danger' }),
    ]),
  );
}

export async function makeDefault(context: Context, name: string): Promise<Reply> {
  const outcome = await setDefaultMap(context.session, name);
  if (outcome === 'unknown-map') return noSuchMap(context, name);
  return whisper(notice(context.kit, outcome === 'set' ? 'map-default' : 'map-default-closed', { name }));
}

export const managePresses: PressHandler<Context>[] = [
  on(LIST_MAPS, list),
  on(ROLL_BACK, (context, { name, version, from }) => rollback(context, name, version, from)),
  on(REMOVE_MAP, async ({ request, session, kit }, { seenAt, name }) => {
    const outcome = await removeMap(session, name, seenAt);
    const result = outcome === 'unknown-map' ? 'removed' : outcome;
    return show(request, notice(kit, `map-${result}`, { name, first: firstLevel(kit) }));
  }),
];
