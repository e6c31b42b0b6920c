import type { GameCommand } from '../src/core/context.ts';
import { achievements } from './achievements.ts';
import { attack } from './attack.ts';
import { battle } from './battle.ts';
import { create } from './create.ts';
import { daily } from './daily.ts';
import { duel } from './duel.ts';
import { help } from './help.ts';
import { leaderboard } from './leaderboard.ts';
import { map } from './map.ts';
import { move } from './move.ts';
import { play } from './play.ts';
import { privacy } from './privacy.ts';
import { raid } from './raid.ts';
import { settings } from './settings.ts';
import { spar } from './spar.ts';
import { status } from './status.ts';
import { tournament } from './tournament.ts';

export const COMMANDS: GameCommand[] = [
  play,
  create,
  daily,
  move,
  attack,
  status,
  achievements,
  duel,
  spar,
  raid,
  tournament,
  leaderboard,
  battle,
  settings,
  privacy,
  help,
  map,
];
