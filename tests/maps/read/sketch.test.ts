import { expect, it } from 'vitest';
import { overviewScene } from '../../../src/features/uploads/screens/overview.ts';
import { content } from '../../core/services.ts';
import { check } from '../check-file.ts';
import { suggestions } from '../read-file.ts';

const viewer = { content, words: content.catalogue.default };
const sceneOf = (checked) => overviewScene(viewer, { text: 'Map', fallback: 'Map' }, checked);
const tilesOf = ({ rows, columns, tileAt }) =>
  Array.from({ length: rows * columns }, (_, n) => tileAt({ x: n % columns, y: Math.floor(n / columns) }));
const KOBOLD = 'monsters:\n  kobold: { strength: 3, intelligence: 3, armour: 3, health: 1, habits: A }';

it.each([
  ['single characters', '##########\n#S..g...C#\n##########'],
  ['misspelt words in any case', `---\n${KOBOLD}\n---\nstart o Kobld kobld castel`],
])('a map of %s is drawn as its suggestions would make it, with one flag for each question', (_, file) => {
  const asking = check(file);
  const scene = sceneOf(asking);
  expect(asking).toMatchObject({ verdict: 'invalid' });
  expect(tilesOf(scene)).not.toContain('unknown');
  expect(tilesOf(scene)).toEqual(tilesOf(sceneOf(check(file, suggestions(asking)))));
  expect(scene.flagged).toHaveLength(asking.questions.length);
});
