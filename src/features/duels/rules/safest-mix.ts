const REHEARSALS = 60;

function sumOf(totals: number[], more: (number | undefined)[]): number[] {
  return totals.map((total, index) => total + (more[index] ?? 0));
}

/**
 * A bag of options to draw from, each about as often as is safest against an opponent who would know the bag.
 * `gains[option][reply]` is what an option earns. This is fictitious play: each side in turn answers the other's past.
 */
export function safestMix<T>(options: T[], gains: number[][]): T[] {
  let earned = gains.map((row) => Math.min(...row));
  let conceded = (gains[0] ?? []).map(() => 0);
  return Array.from({ length: REHEARSALS }).flatMap(() => {
    const option = earned.indexOf(Math.max(...earned));
    conceded = sumOf(conceded, gains[option] ?? []);
    const reply = conceded.indexOf(Math.min(...conceded));
    earned = sumOf(
      earned,
      gains.map((row) => row[reply]),
    );
    return options.slice(option, option + 1);
  });
}
