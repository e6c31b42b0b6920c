import { transact } from '../../../src/core/transaction.ts';
import { forgetInTournament } from '../../../src/features/tournaments/entries.ts';
import { content, GUILD } from '../../core/services.ts';
import { openHall, TURN } from '../duels/hall.ts';

const { signUpMinutes, openingTurns, graceMinutes } = content.rules.tuning.tournament;
export const SIGN_UP = signUpMinutes * 60_000;
export const GRACE = graceMinutes * 60_000;
export const OPENING = openingTurns * TURN;

/** A hall with a tournament that these members have joined. `board()` is its public message as it now stands. */
export async function signedUp(ids, hall) {
  hall ??= await openHall();
  const posted = await hall.manage('tournament', 'open');
  for (const id of ids) await hall.press(id, posted, 'Warrior');
  const id = posted.buttons[0].id.split(':')[1];
  const board = () => hall.channel().findLast(({ message }) => message.embeds[0].title) ?? hall.latest(posted);
  return {
    hall,
    id,
    posted,
    board,
    erase: (who) => transact({ services: hall.services, guildId: GUILD }, (tx) => forgetInTournament(tx, id, who)),
    /** Plays these moves on the public message until it shows `goal`. */
    async fight(moves, goal) {
      for (let round = 0; round < 15 && !goal.test(board().text); round++) await hall.round(board(), moves);
      await hall.pass();
    },
  };
}

export async function underWay(ids, hall) {
  const lists = await signedUp(ids, hall);
  await lists.hall.pass(SIGN_UP);
  return lists;
}
