/** Stands for whichever monster the game has. */
export const ANY_MONSTER = 'monster';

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
