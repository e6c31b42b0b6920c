import type { Words } from '../src/content/catalogue.ts';
import { described, type GameCommand } from '../src/core/context.ts';
import { notice } from '../src/core/screens/style.ts';
import { MAX_MAP_NAME, mapNameFrom } from '../src/engine/run/map-name.ts';
import { mapChoices } from '../src/features/adventure/index.ts';
import {
  askToRemove,
  askToRollBack,
  LOAD_PRESSES,
  listOwnMaps,
  loadFile,
  MANAGE_PRESSES,
  makeDefault,
  sendExport,
  showLibrary,
  showMap,
} from '../src/features/uploads/index.ts';
import type { Option, Subcommand } from '../src/platform/chat/definition.ts';
import { whisper } from '../src/platform/chat/reply.ts';

function subcommands(words: Words): Subcommand[] {
  const option = (name: string, id = name): Pick<Option, 'name' | 'description'> =>
    described(words, name, `command-map.${id}`);
  const sub = (name: string, ...options: Option[]): Subcommand => ({ ...option(name), options });
  const name: Option = { ...option('name'), type: 'string', required: true, autocomplete: true, maxLength: 100 };
  return [
    sub(
      'load',
      { ...option('file'), type: 'file', required: true },
      { ...option('name', 'new-name'), type: 'string', maxLength: MAX_MAP_NAME },
    ),
    sub('list'),
    sub('show', name),
    sub('export', name),
    sub('rollback', name, { ...option('version'), type: 'integer', min: 1 }),
    sub('remove', name),
    sub('default', name),
  ];
}

export const map: GameCommand = (words) => ({
  definition: { ...described(words, 'map'), managersOnly: true, subcommands: subcommands(words) },

  async run(context, options) {
    const name = mapNameFrom(options.text('name') ?? '') || '?';
    switch (options.subcommand) {
      case 'load':
        return loadFile(context, options);
      case 'list':
        return showLibrary(context);
      case 'show':
        return showMap(context, name);
      case 'export':
        return sendExport(context, name);
      case 'rollback':
        return askToRollBack(context, name, options.integer('version'));
      case 'remove':
        return askToRemove(context, name);
      case 'default':
        return makeDefault(context, name);
      default:
        return whisper(notice(context.viewer, 'router-unknown-control'));
    }
  },

  async autocomplete(context, { subcommand }) {
    const own = await listOwnMaps(context.session);
    const shipped = [...context.viewer.content.maps.keys()].map((name) => ({ name, isShipped: true }));
    return mapChoices(context, subcommand === 'rollback' || subcommand === 'remove' ? own : [...own, ...shipped]);
  },

  presses: [...LOAD_PRESSES, ...MANAGE_PRESSES],
});
