export { HELP_PRESSES, showHelp } from './help.ts';
