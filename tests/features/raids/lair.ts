import { openHall } from '../duels/hall.ts';

export { TURN } from '../duels/hall.ts';
export const DAY = 24 * 60 * 60 * 1000;

export const names = (count) => Array.from({ length: count }, (_, index) => `raider${index}x`);
export const idOf = ({ buttons }) => buttons[0].id.split(':')[1];

/** The duels' hall, where every boss has this much health for each raider if it is given. */
export async function openLair({ health = undefined, ...options } = {}) {
  const hall = await openHall(options);
  const { content } = hall.services;
  const bosses = Object.entries(content.raids.bosses).map(([name, boss]) => [
    name,
    { ...boss, health: health ?? boss.health, ...(health && { habits: 'A', bluffOneIn: 1e9 }) },
  ]);
  hall.services.content = { ...content, raids: { ...content.raids, bosses: Object.fromEntries(bosses) } };
  return Object.assign(hall, {
    /** The first member calls the boss, the rest join, and the wait for more is ended. */
    async raid([first, ...rest]) {
      const view = await hall.run(first, 'raid');
      for (const id of rest) await hall.press(id, view, 'Join');
      await hall.press(first, view, 'Start now');
      return hall.latest(view);
    },
    keys: (kind) => hall.database.prepare('SELECT key FROM documents WHERE key LIKE ?').pluck().all(`${kind}/%`),
    payments: () => hall.database.prepare("SELECT target, amount FROM ledger WHERE reason = 'raid'").all(),
  });
}
