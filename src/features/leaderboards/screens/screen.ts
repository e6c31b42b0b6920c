import { daysAfter, startOf } from '../../../core/calendar.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { COLOURS, lines, paragraphs } from '../../../core/screens/style.ts';
import { countdown } from '../../../platform/chat/escape.ts';
import type { Button, Embed, Message, Row } from '../../../platform/chat/message.ts';
import { classButtons } from '../../adventure/screens/heroes.ts';
import { dateOf, mapTitle } from '../../adventure/screens/names.ts';
import { todayButton } from '../../daily/screens/result.ts';
import { isProvisional } from '../../duels/rules/rating.ts';
import type { Entry, Page, RankedMap, RunBoard, Standing } from '../../records/boards.ts';
import { boardMenu, pagerButtons, recordButton, routeMenu, versionMenu } from './menus.ts';
import { entryRow, featText, namedEntries, standingRows, standingText } from './rows.ts';

interface Parts {
  title: string;
  description: string;
  own: string;
  note?: string | false;
  rows: (Row | undefined)[];
}

function boardScreen({ words }: Kit, { page, pages }: Page<unknown>, { own, note, rows, ...text }: Parts): Message {
  const embed: Embed = {
    ...text,
    fields: [{ name: words.say('leaderboard-you'), value: own }],
    footer: lines(note, pages > 1 && words.say('page', { page: page + 1, pages })) || undefined,
    color: COLOURS.gold,
  };
  const isFilled = (row: Row | undefined): row is Row => row !== undefined && (!Array.isArray(row) || row.length > 0);
  return { embeds: [embed], rows: rows.filter(isFilled) };
}

export function ratingsScreen(kit: Kit, page: Page<Standing>, maps: RankedMap[], hasHero: boolean): Message {
  const { words } = kit;
  return boardScreen(kit, page, {
    title: words.say('leaderboard-title'),
    description: lines(...standingRows(kit, page.rows)) || words.say('leaderboard-empty'),
    own: lines(standingText(kit, page.own), !hasHero && words.say('board-no-hero')),
    note: page.rows.some(({ rating }) => isProvisional(rating)) && words.say('leaderboard-provisional'),
    rows: [pagerButtons(kit, 'duels', page), boardMenu(kit, maps), hasHero ? [] : classButtons(kit)],
  });
}

export function boardTitle(kit: Kit, board: RunBoard): string {
  const { words } = kit;
  if (board.kind !== 'map')
    return words.say(board.kind === 'week' ? 'board-title-week' : 'map-title-daily', { date: dateOf(kit, board.day) });
  const title = words.say('board-name-map', { map: mapTitle(kit, board.map) });
  const { version = 0, versions } = board;
  return versions.length > 1 ? `${title} · ${words.say('board-version', { version })}` : title;
}

/** When the board starts afresh, or that it already has. */
function termOf({ words }: Kit, board: RunBoard): string | undefined {
  if (board.kind === 'map') return board.isCurrent ? undefined : words.say('board-old-version');
  const ends = startOf(daysAfter(board.day, board.kind === 'week' ? 7 : 1));
  return board.isCurrent ? words.say('board-resets', { when: countdown(ends) }) : undefined;
}

function entryButtons(kit: Kit, board: RunBoard): Button[] {
  if (board.kind !== 'map') return [todayButton(kit)];
  return board.isCurrent ? [{ ...recordButton(kit, board.map.name), style: 'success' }] : [];
}

export function entriesScreen(kit: Kit, board: RunBoard, page: Page<Entry>, maps: RankedMap[]): Message {
  const { words } = kit;
  const { rows, own, size } = page;
  const table = lines(...namedEntries(kit, rows).map((entry) => entryRow(kit, entry))) || words.say('board-empty');
  return boardScreen(kit, page, {
    title: boardTitle(kit, board),
    description: paragraphs(termOf(kit, board), table),
    own: own
      ? words.say('board-own', { place: own.place, entrants: size, feat: featText(kit, own.feat) })
      : words.say(board.isCurrent ? `board-join-${board.kind}` : 'board-missed'),
    note: words.say(`board-note-${board.kind}`),
    rows: [
      [...pagerButtons(kit, board.key, page), ...entryButtons(kit, board)],
      routeMenu(kit, board, page),
      versionMenu(kit, board),
      boardMenu(kit, maps),
    ],
  });
}
