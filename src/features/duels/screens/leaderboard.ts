export { standingText } from '../../leaderboards/screens/rows.ts';
