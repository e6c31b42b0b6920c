import type { Viewer } from '../../../core/screens/studio.ts';
import { button, COLOURS, illustrated, lines, paragraphs } from '../../../core/screens/style.ts';
import type { World } from '../../../engine/run/world.ts';
import { countdown } from '../../../platform/chat/escape.ts';
import { MAX_CONTENT } from '../../../platform/chat/limits.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { PLAY_MAP } from '../../adventure/controls.ts';
import { mapCaption, mapTitle } from '../../adventure/index.ts';
import { difficultyName, type MapVerdict } from './findings.ts';
import { overviewPicture, overviewScene } from './overview.ts';

interface Version extends MapVerdict {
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

function versionText({ words }: Viewer, { number, rows, columns, verdict, par = 0, difficulty }: Version): string {
  return words.say('map-version', {
    number,
    rows,
    columns,
    verdict,
    par,
    difficulty: difficultyName(words, difficulty),
  });
}

export function libraryScreen(
  viewer: Viewer,
  library: { maps: Entry[]; default?: string },
  isDamaged = false,
): Message {
  const { words, content } = viewer;
  const first = library.default ?? content.rules.campaign[0];
  const own = library.maps.map(({ name, current, versions }) => {
    const version = versions.find(({ number }) => number === current);
    return `**${name}** ${version ? versionText(viewer, version) : ''}`;
  });
  const title = words.say('library-title');
  const rest = lines(
    words.say('library-shipped', { names: words.list([...content.maps.keys()]) }),
    words.say('library-default', { name: first }),
    isDamaged && words.say('library-damaged'),
  );
  const full = paragraphs(lines(...own) || words.say('library-empty'), rest);
  // As plain content, a full library has room for its names alone.
  const fits = viewer.allowed.embeds || `**${title}**\n${full}`.length <= MAX_CONTENT;
  const description = fits ? full : paragraphs(lines(...library.maps.map(({ name }) => `**${name}**`)), rest);
  return { embeds: [{ title, description, color: COLOURS.gold }] };
}

/** A map's picture and versions. A shipped map has no entry. */
export async function mapScreen(
  viewer: Viewer,
  name: string,
  { world, entry }: { world: World; entry?: Entry },
): Promise<Message> {
  const { words } = viewer;
  const { blueprint, rows, columns, tasks } = world;
  const map = { name, isShipped: !entry };
  const versions = (entry?.versions ?? []).map((version) => {
    const line = `${versionText(viewer, version)} · ${countdown(version.publishedAt)}`;
    return version.number === entry?.current ? `▶️ **${line}**` : line;
  });
  const about = words.say('map-about', { rows, columns, tasks: tasks.length, level: blueprint.level });
  const embed = {
    title: mapTitle(viewer, map),
    description: paragraphs(about, lines(...versions.reverse())),
    color: COLOURS.gold,
  };
  const scene = overviewScene(viewer, mapCaption(viewer, map, blueprint.name), {
    cells: blueprint.cells,
    blueprint,
    problems: [],
  });
  const play = button(viewer, 'play', PLAY_MAP.id({ name }), { emoji: '▶️', style: 'primary' });
  return illustrated(embed, [[play]], 'map.png', ...(await overviewPicture(viewer, scene)));
}
