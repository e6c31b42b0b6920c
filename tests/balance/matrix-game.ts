const EPSILON = 1e-12;

/**
 * Solves a zero-sum game by the simplex method. `payoffs[row][column]`, from 0 to 1, is what the row player wins.
 * Returns the value and a best mixed strategy for each player.
 */
export function solveMatrixGame(payoffs: number[][]) {
  const [rows, columns] = [payoffs.length, payoffs[0].length];
  const last = rows + columns;
  // Adding 1 makes every payoff positive, which the linear programme needs, and changes no strategy.
  const tableau = payoffs.map((row, r) => [...row.map((p) => p + 1), ...payoffs.map((_, s) => Number(s === r)), 1]);
  const goal = tableau[0].map((_, c) => (c < columns ? -1 : 0));
  const basis = payoffs.map((_, r) => columns + r);

  // Bland's rule, the lowest index first, cannot cycle.
  for (let entering = 0; entering >= 0; entering = goal.findIndex((cost) => cost < -EPSILON)) {
    const ratio = (r) => (tableau[r][entering] > EPSILON ? tableau[r][last] / tableau[r][entering] : Infinity);
    let leaving = 0;
    for (let r = 1; r < rows; r++) {
      if (ratio(r) < ratio(leaving) || (ratio(r) === ratio(leaving) && basis[r] < basis[leaving])) leaving = r;
    }
    pivot([...tableau, goal], tableau[leaving], entering);
    basis[leaving] = entering;
  }

  const total = goal[last];
  return {
    value: 1 / total - 1,
    mixes: [
      payoffs.map((_, r) => goal[columns + r] / total),
      payoffs[0].map((_, c) => (tableau[basis.indexOf(c)]?.[last] ?? 0) / total),
    ],
  };
}

function pivot(lines: number[][], chosen: number[], column: number) {
  const divisor = chosen[column];
  for (let c = 0; c < chosen.length; c++) chosen[c] /= divisor;
  for (const line of lines) {
    const factor = line[column];
    if (line !== chosen) for (let c = 0; c < line.length; c++) line[c] -= factor * chosen[c];
  }
}
