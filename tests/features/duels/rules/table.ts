// The rules of a round written out a second time, sharing no code with the game, for tests to check it against.

export const STANDARD = {
  warrior: { class: 'warrior', strength: 14, intelligence: 7, armour: 13, maxHealth: 50 },
  wizard: { class: 'wizard', strength: 9, intelligence: 16, armour: 9, maxHealth: 50 },
  queen: { class: 'queen', strength: 11, intelligence: 14, armour: 9, maxHealth: 50 },
};

const { floor, max, min } = Math;
const half = (x) => max(1, floor(x / 2));

export function valuesOf(me, target) {
  const physical = (amount) => max(1, amount - floor(target.armour / 4));
  const spell = (amount) => max(1, amount - floor(target.intelligence / 4));
  const G = physical(me.armour + 2);
  if (me.class === 'wizard') {
    return {
      A: spell(floor((3 * me.intelligence) / 4)),
      G,
      F: physical(me.strength + 4),
      P: spell(me.intelligence + 4),
    };
  }
  const P = physical(me.strength + (me.class === 'queen' ? 3 : 8));
  return { A: physical(floor(me.strength / 2)), G, F: physical(me.intelligence + 4), P };
}

function damage(me, target, mine, theirs) {
  const { A, G, F, P } = valuesOf(me, target);
  return {
    attack: { attack: A, guard: half(A), feint: A + 8, power: A },
    guard: { attack: G, guard: 0, feint: 0, power: G },
    feint: { attack: 0, guard: F, feint: F, power: F },
    power: { attack: P, guard: half(P), feint: half(P), power: P },
  }[mine][theirs];
}

/** Each argument and each result is a pair, one for each seat. */
export function tableRound(sheets, health, moves) {
  const dealt = [0, 1].map((me) => damage(sheets[me], sheets[1 - me], moves[me], moves[1 - me]));
  const healed = [0, 1].map((me) => (sheets[me].class === 'queen' && moves[me] === 'power' ? floor(dealt[me] / 2) : 0));
  return {
    dealt,
    healed,
    health: [0, 1].map((me) => min(sheets[me].maxHealth, health[me] + healed[me] - dealt[1 - me])),
  };
}

/** The figures that a duel's message shows, in the order of the seats. */
export function figuresIn(text) {
  const all = (pattern) => [...text.matchAll(pattern)].map(([, figure]) => Number(figure));
  const health = [...text.matchAll(/Health (-?\d+)\/|Fallen/g)].map(([word, figure]) =>
    figure ? Number(figure) : word,
  );
  return { dealt: all(/takes (\d+)/g).reverse(), health };
}

/** Both sides' health, as a screen writes it. */
export const asShown = (health) => health.map((each) => (each < 0 ? 'Fallen' : each));

export const labelOf = (move) => move[0].toUpperCase() + move.slice(1);
