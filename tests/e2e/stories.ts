import { readFileSync } from 'node:fs';
import { FERRY_FOLDER, filesOf, zipOf } from '../maps/make-zip.ts';

export const FERRY = filesOf(FERRY_FOLDER);
export const FERRY_ZIP = zipOf(FERRY);
export const TOWER = readFileSync(`${FERRY_FOLDER}/../tower.txt`);

/** The buttons that win the tower from its start. */
export const TOWER_WAY = [
  'East',
  'Search',
  'South',
  'South',
  'North',
  'North',
  'East',
  'East',
  'East',
  'South',
  'North',
  'East',
  'East',
  'East',
];
/** From the quay, down the hatch and along the cellar to the eel; and from there back to Oda. */
export const TO_THE_EEL = ['South', 'East', 'East'];
export const BACK_TO_ODA = ['West', 'West', 'West', 'North', 'East', 'East'];
