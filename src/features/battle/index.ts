export { battleEmbed } from './battle.ts';
