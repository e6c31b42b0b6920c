export { standingText } from '../leaderboards/rows.ts';
