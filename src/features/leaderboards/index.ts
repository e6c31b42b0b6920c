export { findBoard } from './boards.ts';
export { LEADERBOARD_PRESSES, listBoards, showBoard } from './presses.ts';
export { routeScene } from './screens/route.ts';
