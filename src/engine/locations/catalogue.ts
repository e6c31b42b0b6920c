import type { PlaceWord } from '../run/blueprint.ts';
import type { Run } from '../run/run.ts';
import { AmmoLocation, ChestLocation, CrystalLocation, KeyLocation } from './finds.ts';
import type { Location } from './location.ts';
import { DoorLocation, MonsterLocation } from './obstacles.ts';
import { RiddleLocation } from './riddle.ts';
import { CampLocation, CastleLocation, MerchantLocation } from './stops.ts';
import { PlainLocation, PortalLocation, TrapLocation, WallLocation, WaterLocation } from './terrain.ts';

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
