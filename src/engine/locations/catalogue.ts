import type { PlaceWord } from '../run/blueprint.ts';
import type { Run } from '../run/run.ts';
import { AmmoLocation } from './ammo.ts';
import { CampLocation } from './camp.ts';
import { CastleLocation } from './castle.ts';
import { ChestLocation } from './chest.ts';
import { CrystalLocation } from './crystal.ts';
import { DoorLocation } from './door.ts';
import { KeyLocation } from './key.ts';
import type { Location } from './location.ts';
import { MerchantLocation } from './merchant.ts';
import { MonsterLocation } from './monster.ts';
import { PlainLocation } from './plain.ts';
import { PortalLocation } from './portal.ts';
import { RiddleLocation } from './riddle.ts';
import { TrapLocation } from './trap.ts';
import { WallLocation } from './wall.ts';
import { WaterLocation } from './water.ts';

type LocationClass = new (run: Run, cell: number) => Location;

const PLACES: ReadonlyMap<string, LocationClass> = new Map(
  Object.entries({
    o: PlainLocation,
    start: PlainLocation,
    castle: CastleLocation,
    crystal: CrystalLocation,
    riddle: RiddleLocation,
    wall: WallLocation,
    water: WaterLocation,
    key: KeyLocation,
    door: DoorLocation,
    portal: PortalLocation,
    camp: CampLocation,
    chest: ChestLocation,
    trap: TrapLocation,
    merchant: MerchantLocation,
    ammo: AmmoLocation,
    wisp: PlainLocation,
    prowler: PlainLocation,
    spitter: PlainLocation,
  } satisfies Record<PlaceWord, LocationClass>),
);

/** The location in a cell. A word that is no place is a monster's. */
export function locationAt(run: Run, cell: number): Location {
  const Kind = PLACES.get(run.world.wordAt(cell)) ?? MonsterLocation;
  return new Kind(run, cell);
}
