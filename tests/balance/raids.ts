import { masher, oneButton, reader, rules, winRate } from '../features/raids/rules/players.ts';

const RAIDS = 360;
const SIZES = [1, 2, 3, 5, 10, 25];
const CLASSES = ['warrior', 'wizard', 'queen'];

export function raids(figures) {
  const bySize = SIZES.map((size) => {
    const rate = (player, only) => winRate({ size, player, only, raids: RAIDS });
    const mixed = rate(reader);
    const blind = Math.max(...['attack', 'guard', 'feint'].map((move) => rate(oneButton(move))));
    return [
      `${size}`,
      figures.bounded(`Mixed readers' wins at ${size}`, mixed, [0.65, 0.98]),
      ...CLASSES.map((only) =>
        figures.bounded(`${only}s' wins at ${size}`, rate(reader, only), [0.5, size > 1 ? mixed : 0.95]),
      ),
      figures.bounded(`Mashers' wins at ${size}`, rate(masher), [0, 0.2]),
      figures.bounded(`One button's wins at ${size}`, blind, [0, 0.35]),
    ];
  });
  const header = ['Raiders', 'Mixed', 'All Warriors', 'All Wizards', 'All Queens', 'Mashers', 'Power and one button'];
  figures.table(`Raids won, of ${RAIDS} a cell`, header, bySize);

  const byBoss = Object.keys(rules.bosses).map((boss) => [
    boss,
    ...[1, 3, 25].map((size) =>
      figures.bounded(
        `Wins of ${size} against ${boss}`,
        winRate({ size, player: reader, bosses: [boss], raids: RAIDS }),
        [0.6, 1],
      ),
    ),
  ]);
  figures.table('Mixed parties of readers, by boss', ['Boss', '1', '3', '25'], byBoss);
}
