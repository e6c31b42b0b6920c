import { distance } from 'fastest-levenshtein';
import { PLACE_WORDS } from '../../../engine/run/blueprint.ts';

export const PLAIN = 'o';

const PLAIN_MARKS: ReadonlySet<string> = new Set(['o', 'O', '.', '-', '0', '']);

export function isPlainMark(token: string): boolean {
  return PLAIN_MARKS.has(token);
}

/** Maps were written before these were map words, and such a map may use them for a monster, a title or a label. */
export const LATER_WORDS: readonly string[] = ['lever', 'sign', 'secret'];
export const FIRST_WORDS: readonly string[] = PLACE_WORDS.filter((word) => !LATER_WORDS.includes(word));

/** The words that a map's cells may hold. */
export class Vocabulary {
  readonly monsters: readonly string[];
  readonly words: readonly string[];
  readonly #kinds: ReadonlyMap<string, string>;
  readonly #lookUp: ReadonlyMap<string, string>;

  /** `kinds` has the map's things and scenes, each with the kind of location that it is. */
  constructor(monsters: readonly string[], kinds: ReadonlyMap<string, string> = new Map(), laterWords = LATER_WORDS) {
    const words = [...FIRST_WORDS, ...monsters, ...laterWords, ...kinds.keys()];
    this.#kinds = kinds;
    this.#lookUp = new Map(words.map((word) => [word.toLowerCase(), word]));
    this.words = [...this.#lookUp.values()];
    this.monsters = [...new Set(monsters)].filter((word) => !FIRST_WORDS.includes(word));
  }

  /** The vocabulary that older maps were written in. */
  get earlier(): Vocabulary {
    return new Vocabulary(this.monsters, this.#kinds, []);
  }

  /** What a map word is in the game: itself, unless it is a thing or a scene. */
  kindOf(word: string): string {
    return this.#kinds.get(word) ?? word;
  }

  has(token: string): boolean {
    return this.wordFor(token) !== undefined;
  }

  /** The map word that a token spells, in any case. */
  wordFor(token: string): string | undefined {
    if (isPlainMark(token)) return PLAIN;
    const word = token.toLowerCase();
    return this.#lookUp.get(word) ?? (this.#kinds.size > 0 ? this.#lookUp.get(word.normalize()) : undefined);
  }
}

/** Stands for whichever monster the game has. */
const ANY_MONSTER = 'monster';

function table(rows: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(Object.entries(rows).flatMap(([word, names]) => names.split(' ').map((name) => [name, word])));
}

/** Other games' names for the same things. In a Tiled map these need no question. */
export const SYNONYMS = table({
  start: 'player hero spawn spawnpoint startpoint playerstart playerspawn begin beginning entrance',
  castle: 'exit goal finish end victory fortress palace',
  crystal: 'gem jewel diamond collectible collectable',
  riddle: 'puzzle sphinx',
  water: 'river lake sea ocean pond',
  camp: 'campfire bonfire checkpoint inn',
  chest: 'treasure loot',
  trap: 'spike hazard',
  merchant: 'shop shopkeeper trader vendor',
  ammo: 'ammunition',
  ogre: 'boss',
  [ANY_MONSTER]: 'monster enemy enemies foe mob',
});

/** Names and symbols that often mean a map word, but not so surely that the author need not be asked. */
export const LIKENESSES = table({
  o: 'empty plain floor ground grass path road sand dirt blank nothing none open space free _ , · ⬜ 🟩 🟫 :white_large_square: :green_square: :brown_square:',
  start: 'you me p s @ 🧙 🧍 🙂 🚩 :mage: :person_standing: :slight_smile: :triangular_flag_on_post:',
  castle: 'home house tower keep town stairs target c e 🏰 🏯 🏠 🏁',
  crystal: 'star coin orb relic artifact item pickup * 💎 🔮 ⭐',
  riddle: 'question quiz ? ❓ ❔',
  wall: 'rock stone tree forest mountain block brick fence cliff hedge building furniture physics # x 1 | = █ ▓ ■ ⬛ 🧱 🌲 🌳 🪨 ⛰ :black_large_square:',
  water: 'lava swamp chasm ~ ≈ 🌊 🟦 💧 :blue_square: :droplet:',
  key: '🔑 🗝',
  door: 'gate lock + 🚪',
  portal: 'teleport teleporter warp 🌀',
  camp: 'tent rest bed fountain heal health potion food ⛺ 🏕 🔥',
  chest: 'gold money box crate searchable t $ 💰 📦 🎁',
  trap: 'pit hole mine bomb ^ ! 🪤 💣',
  merchant: 'store market 🛒',
  ammo: 'arrow bullet 🏹',
  lever: 'switch winch crank handle button 🕹 🎚',
  sign: 'note notice plaque signpost inscription 🪧 📜',
  secret: 'hidden concealed illusory secretdoor hiddendoor secretwall',
  wisp: 'fairy sprite ✨',
  prowler: 'wolf chaser hunter 🐺',
  spitter: 'turret cannon shooter 🌵',
  rat: 'mouse bat spider slime snake 🐀 🐁',
  goblin: 'orc kobold imp bandit thief 👺',
  skeleton: 'zombie undead ghost 💀 ☠ :skull:',
  witch: 'wizard mage sorcerer 🧹',
  ogre: 'giant golem 👹',
  dragon: 'drake wyvern 🐉 🐲',
  [ANY_MONSTER]: 'creature creep beast m 👾',
});

const MAX_NAME_LENGTH = 80;
const USUAL_MONSTER = 'goblin';

/** The choice that a text is a misspelling of, if any is near enough. */
export function nearest(text: string, choices: readonly string[]): string | undefined {
  const typed = text.slice(0, MAX_NAME_LENGTH).toLowerCase();
  const letters = (word: string): string => [...word].sort().join('');
  let best: string | undefined;
  let least = typed.length < 3 ? 1 : Math.min(3, Math.floor(typed.length / 3) + 1);
  for (const choice of choices) {
    if (Math.abs(choice.length - typed.length) >= least) continue;
    const edits = distance(typed, choice);
    // Two letters typed in the wrong order are one slip, though they count as two edits.
    const slips = edits === 2 && letters(typed) === letters(choice) ? 1 : edits;
    if (slips < least) [best, least] = [choice, slips];
  }
  return best;
}

/** The words in a name such as `EnemySpawn2` or `walls_blocking`. */
export function wordsIn(name: string): string[] {
  const spaced = name.slice(0, MAX_NAME_LENGTH).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** The map word for a lower-case name or its plural, by itself or through a table of other names. */
export function translate(
  name: string,
  table: ReadonlyMap<string, string>,
  vocabulary: Vocabulary,
): string | undefined {
  for (const form of [name, name.replace(/(?<=..)s$/, ''), name.replace(/(?<=..)es$/, '')]) {
    const word = vocabulary.wordFor(form) ?? table.get(form);
    if (word === undefined) continue;
    if (vocabulary.wordFor(word)) return word;
    if (word === ANY_MONSTER) return vocabulary.wordFor(USUAL_MONSTER) ?? vocabulary.monsters[0];
  }
  return undefined;
}

/** A map word that the text may stand for, if anything points to one. */
export function guessWord(text: string, vocabulary: Vocabulary): string | undefined {
  const whole = text.slice(0, MAX_NAME_LENGTH).normalize('NFKC').toLowerCase().replaceAll('\ufe0f', '');
  const known = (name: string): string | undefined =>
    translate(name, SYNONYMS, vocabulary) ?? translate(name, LIKENESSES, vocabulary);
  const ofParts = wordsIn(text)
    .filter((part) => part.length > 2)
    .map(known);
  return (
    known(whole) ??
    nearest(whole, vocabulary.words) ??
    ofParts.find((word) => word === 'secret') ??
    ofParts.findLast((word) => word !== undefined) ??
    vocabulary.words.find((word) => word.startsWith(whole))
  );
}

export function suggestWord(text: string, vocabulary: Vocabulary): string {
  return guessWord(text, vocabulary) ?? PLAIN;
}
