import { PLAY_MAP } from '../../../core/controls.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { button, COLOURS, illustrated, lines, paragraphs } from '../../../core/screens/style.ts';
import type { World } from '../../../engine/run/world.ts';
import { countdown } from '../../../platform/chat/escape.ts';
import { MAX_CONTENT } from '../../../platform/chat/limits.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { mapCaption, mapTitle } from '../../adventure/screens/names.ts';
import type { Verdict } from './findings.ts';
import { difficultyName } from './findings.ts';
import { overviewPicture, overviewScene } from './overview.ts';

interface Version extends Verdict {
  number: number;
  rows: number;
  columns: number;
  publishedAt: number;
}

interface Entry {
  name: string;
  current: number;
  versions: Version[];
}

function versionText({ words }: Kit, { number, rows, columns, verdict, par = 0, difficulty }: Version): string {
  return words.say('map-version', {
    number,
    rows,
    columns,
    verdict,
    par,
    difficulty: difficultyName(words, difficulty),
  });
}

export function libraryScreen(kit: Kit, library: { maps: Entry[]; default?: string }, isDamaged = false): Message {
  const { words, content } = kit;
  const first = library.default ?? content.rules.campaign[0];
  const own = library.maps.map(({ name, current, versions }) => {
    const version = versions.find(({ number }) => number === current);
    return `**${name}** ${version ? versionText(kit, version) : ''}`;
  });
  const title = words.say('library-title');
  const rest = lines(
    words.say('library-shipped', { names: words.list([...content.maps.keys()]) }),
    words.say('library-default', { name: first }),
    isDamaged && words.say('library-damaged'),
  );
  const full = paragraphs(lines(...own) || words.say('library-empty'), rest);
  // As plain content, a full library has room for its names alone.
  const fits = kit.allowed.embeds || `**${title}**\n${full}`.length <= MAX_CONTENT;
  const description = fits ? full : paragraphs(lines(...library.maps.map(({ name }) => `**${name}**`)), rest);
  return { embeds: [{ title, description, color: COLOURS.gold }] };
}

/** A map's picture and versions. A shipped map has no entry. */
export async function mapScreen(
  kit: Kit,
  name: string,
  { world, entry }: { world: World; entry?: Entry },
): Promise<Message> {
  const { words } = kit;
  const { blueprint, rows, columns, tasks } = world;
  const map = { name, isShipped: !entry };
  const versions = (entry?.versions ?? []).map((version) => {
    const line = `${versionText(kit, version)} · ${countdown(version.publishedAt)}`;
    return version.number === entry?.current ? `▶️ **${line}**` : line;
  });
  const about = words.say('map-about', { rows, columns, tasks: tasks.length, level: blueprint.level });
  const embed = {
    title: mapTitle(kit, map),
    description: paragraphs(about, lines(...versions.reverse())),
    color: COLOURS.gold,
  };
  const scene = overviewScene(kit, mapCaption(kit, map, blueprint.name), {
    cells: blueprint.cells,
    blueprint,
    problems: [],
  });
  const play = button(kit, 'play', PLAY_MAP.id({ name }), { emoji: '▶️', style: 'primary' });
  return illustrated(embed, [[play]], 'map.png', ...(await overviewPicture(kit, scene)));
}
