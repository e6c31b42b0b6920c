import { Studio } from '../../../../src/core/screens/studio.ts';
import { STANDARD_SHEETS } from '../../../../src/engine/entities/heroes.ts';
import { Game, SOLO } from '../../../../src/engine/run/game.ts';
import { PlayerView } from '../../../../src/engine/run/view.ts';
import { loneMap, World } from '../../../../src/engine/run/world.ts';
import { CAMPAIGN_MODE } from '../../../../src/features/adventure/campaign.ts';
import { beginCareer } from '../../../../src/features/adventure/rules/career.ts';
import { runScreen } from '../../../../src/features/adventure/screens/screen.ts';
import { shownRunOf } from '../../../../src/features/adventure/showing.ts';
import { UPLOAD_MODE } from '../../../../src/features/uploads/modes.ts';
import { readMap } from '../../../../src/maps/read/read.ts';
import { content } from '../../../core/services.ts';

export const LANGUAGES = content.catalogue.languages.map(({ code }) => code);
export const PICTURES = { embeds: true, files: true };
export const NO_FILES = { embeds: true, files: false };
export const PLAIN = { embeds: false, files: false };

/** A viewer whose painter keeps each scene instead of drawing it. The painter has tests of its own. */
export function recordingViewer(allowed = PICTURES, { isAnimationReady = true, locale = 'en-US' } = {}) {
  const scenes = [];
  const keep = async (scene) => Buffer.from(`${scenes.push(scene)}`);
  const departure = (who) => (isAnimationReady ? Buffer.from(JSON.stringify(who)) : undefined);
  const rethrow = ({ err }) => {
    throw err;
  };
  const studio = new Studio(
    content,
    {
      board: keep,
      fight: keep,
      heroCard: keep,
      tiled: keep,
      overview: keep,
      smallOverview: keep,
      departure,
    },
    { error: rethrow },
  );
  return { viewer: studio.viewer(locale, allowed), scenes };
}

export function blueprintOf(text: string) {
  const { blueprint, problems } = readMap(Buffer.from(text), { monsters: [...content.creatures.keys()] });
  if (!blueprint) throw new Error(JSON.stringify(problems));
  return blueprint;
}

/** A new run, ready to be shown. `play` takes actions and keeps the last one's events or refusal. */
export function begin(
  blueprint,
  { name = 'Ada', heroClass = 'warrior', map = 'drawn', seed = 'seed', pack = {} } = {},
) {
  const hero = { name, sheet: STANDARD_SHEETS[heroClass] };
  const game = Game.begin(loneMap(new World(blueprint, content.rules)), [{ ...hero, pack }], seed);
  const { origin, terms } = content.maps.has(map) ? CAMPAIGN_MODE : UPLOAD_MODE;
  const showing = {
    owner: '9'.repeat(20),
    runId: 'abcdefgh',
    map: { name: map, hash: 'hash', origin, isShipped: content.maps.has(map) },
    terms,
    game,
    view: new PlayerView(game),
    events: [{ kind: 'began', seat: SOLO }],
    gold: 50,
    career: beginCareer(),
    shared: false,
    destinations: [{ name: 'classic', isShipped: true, state: 'new' }],
    refusal: undefined,
  };
  const play = (...actions) => {
    for (const action of actions) {
      const { events = showing.events, refusal } = showing.game.play(SOLO, action);
      Object.assign(showing, { events, refusal });
    }
  };
  return { showing, play };
}

export async function look(showing, allowed = PICTURES, options = {}) {
  const { viewer, scenes } = recordingViewer(allowed, options);
  const report = showing.terms.isOwnHero && (await CAMPAIGN_MODE.report(undefined, showing, showing.game));
  const message = await runScreen(viewer, shownRunOf(viewer, { ...showing, ...report }, showing.refusal));
  return { message, text: message.embeds[0].description, scene: scenes[0] };
}
