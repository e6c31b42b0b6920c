import { z } from 'zod';
import { MOVES } from '../engine/combat/move.ts';
import { HERO_CLASSES } from '../engine/entities/sheet.ts';
import { DIRECTIONS } from '../engine/run/geometry.ts';
import { DUEL_MODES } from '../features/duels/rules/match.ts';
import { Control, whole } from '../platform/chat/control.ts';

// Every button, menu and modal. Messages keep these ids for ever, so names and the order of fields never change.

function control<Shape extends z.ZodRawShape>(name: string, shape: Shape): Control<z.infer<z.ZodObject<Shape>>> {
  return new Control(name, z.object(shape));
}

const text = z.string();
const heroClass = z.enum(HERO_CLASSES);
const move = z.enum(MOVES);

export const NEW_HERO = control('hero', { class: heroClass, map: text.optional() });
export const REPLACE_HERO = control('replace', { hero: text, class: heroClass, name: text });

/** Whose run a button belongs to, and the turn that it was drawn for. */
const moment = { owner: text, run: text, turn: whole };
export type Drawn = z.infer<z.ZodObject<typeof moment>>;

export const STEP = control('move', { ...moment, direction: z.enum(DIRECTIONS) });
export const SHOOT = control('shoot', { ...moment, direction: z.enum(DIRECTIONS) });
export const TRAVEL = control('travel', moment);
export const BUY = control('buy', moment);
export const DRINK = control('drink', moment);
export const WEAR = control('wear', moment);
export const SHARE = control('share', moment);
export const FIGHT = control('fight', { ...moment, move });
export const FLEE = control('flee', moment);
export const CHOOSE = control('choose', { ...moment, option: whole });
export const OPEN_ANSWER = control('riddle', moment);
export const ANSWER = control('answer', moment);
export const ASK_RESTART = control('restart-ask', moment);
export const RESTART = control('restart', moment);

export const PLAY = control('play', {});
export const PLAY_MAP = control('play-map', { name: text });
export const END_PLAY_TEST = control('end-test', {});
export const PICK_MAP = control('pick-map', {});
export const STATUS = control('status', {});
export const EXPLORED = control('explored', {});
export const PACK = control('pack', {});
export const ACHIEVEMENTS = control('achievements', {});
export const HELP = control('help', { topic: text });

export const CHALLENGE_AS = control('duel-as', {
  class: heroClass,
  opponent: text,
  stake: whole,
  mode: z.enum(DUEL_MODES),
  name: text.optional(),
});
export const ACCEPT = control('duel-accept', { match: text, class: heroClass.optional() });
export const DECLINE = control('duel-decline', { match: text });
export const WITHDRAW = control('duel-withdraw', { match: text });
export const DUEL_MOVE = control('duel', { match: text, round: whole, move });
export const ASK_YIELD = control('duel-yield-ask', { match: text });
export const YIELD = control('duel-yield', { match: text });
export const SHOW_DUEL = control('duel-show', { match: text });
export const REMATCH = control('duel-rematch', { match: text });
export const SPAR_MOVE = control('spar', { id: text, round: whole, move: z.enum([...MOVES, 'yield']) });
export const SPAR_AS = control('spar-as', { class: heroClass, partner: heroClass.optional(), ghost: text.optional() });
export const SPAR_AGAIN = control('spar-again', { ghost: text.optional(), partner: heroClass.optional() });

export const DAILY = control('daily', {});
export const DAILY_AS = control('daily-as', { class: heroClass, practise: text.optional() });
export const DAILY_WISH = control('daily-wish', { wish: z.enum(['practise', 'finish', 'giveUp']), day: text });
export const LEAVE_DAILY = control('daily-leave', {});
export const SHARE_DAILY = control('daily-share', { day: text });
export const RECORD_ATTEMPT = control('record', { class: heroClass.optional(), name: text });
export const LEADERBOARD = control('leaderboard', { way: z.enum(['back', 'on']), page: whole, board: text.optional() });
export const PICK_BOARD = control('pick-board', { menu: z.enum(['boards', 'versions']) });
export const ROUTE = control('route', { page: whole, board: text });

export const RAID_JOIN = control('raid-join', { raid: text });
export const RAID_MOVE = control('raid', { raid: text, round: whole, move });
export const RAID_START = control('raid-start', { raid: text });
export const SHOW_RAID = control('raid-show', { raid: text });
export const RAID_RULES = control('raid-rules', {});
export const NEW_RAID = control('raid-new', {});

export const TOURNAMENT_JOIN = control('tournament-join', { id: text, class: heroClass.optional() });
export const TOURNAMENT_LEAVE = control('tournament-leave', { id: text });
export const TOURNAMENT_START = control('tournament-start', { id: text });
export const TOURNAMENT_MOVE = control('tournament', { id: text, beat: whole, move });
export const TOURNAMENT_BOUT = control('tournament-bout', { id: text });
export const TOURNAMENT_WITHDRAW = control('tournament-withdraw', { id: text, step: z.enum(['ask', 'do']) });

export const LEGEND = control('map-legend', { draft: text, index: whole });
export const SUGGESTIONS = control('map-suggestions', { draft: text });
export const MEND = control('map-mend', { draft: text, way: z.enum(['do', 'undo']) });
export const PREVIEW = control('map-preview', { draft: text, page: whole.optional() });
export const PLAY_TEST = control('map-test', { draft: text, hash: text, class: heroClass.optional() });
export const PUBLISH = control('map-publish', { draft: text, hash: text });
export const DISCARD = control('map-discard', { draft: text });
export const REMOVE_MAP = control('map-remove', { seenAt: whole, name: text });
export const ROLL_BACK = control('map-rollback', { from: whole, version: whole, name: text });
export const LIST_MAPS = control('map-list', {});

export const SHOW_SETTINGS = control('settings', { page: z.enum(['own', 'server']) });
export const SET_BOARDS = control('set-boards', { boards: z.enum(['pictures', 'text']) });
export const SET_LANGUAGE = control('set-language', {});
export const SET_SERVER_LANGUAGE = control('set-server-language', {});
export const SET_ADVENTURES = control('set-adventures', { adventures: z.enum(['private', 'public']) });
export const SET_CHANNELS = control('set-channels', {});
export const ALLOW_ALL_CHANNELS = control('all-channels', {});
export const SET_STAKE_CAP = control('set-cap', {});
export const SET_ANNOUNCEMENTS = control('set-announcements', {});
export const STOP_ANNOUNCEMENTS = control('stop-announcements', {});
export const POST_DOOR = control('post-door', {});

export const ERASE = control('erase', { askedAt: whole });
export const KEEP_DATA = control('keep-data', {});
