import { escapeText } from '../../chat/escape.ts';
import type { Field, Message, Row } from '../../chat/message.ts';
import { THEMES } from '../../game/adventure/blueprint.ts';
import {
  forBoth,
  isAbandoned,
  LAST_ROUND,
  type OpenDuel,
  opposite,
  type Pair,
  type Seat,
} from '../../game/duel/duel.ts';
import { embody } from '../../game/entities/heroes.ts';
import { Random } from '../../game/random.ts';
import type { Contender, FightScene } from '../pictures/scene.ts';
import { contenderOf, fightAlt, gauge, statisticLines } from '../sheets.ts';
import type { Kit } from '../studio.ts';
import { CLASS_EMOJI, COLOURS, illustrated, lines, paragraphs } from '../style.ts';
import { resultProse, roundProse } from './prose.ts';

/** A duel or a sparring bout, with what only one of the two has to say. */
export interface Arena {
  /** Picks the backdrop. */
  id: string;
  duel: OpenDuel;
  title: string;
  /** Whether to show who has chosen. */
  isLive: boolean;
  /** Under the story, and under each duellist. */
  note?: string;
  sideNotes?: Pair<string | undefined>;
  rows: Row[];
}

export function arenaScene(kit: Kit, { id, duel, isLive }: Pick<Arena, 'id' | 'duel' | 'isLive'>): FightScene {
  const { words } = kit;
  const { sides, result, round } = duel;
  const winner = result?.winner;
  const isEarlyEnd = isAbandoned(result);
  const [left, right] = forBoth((seat): Contender => {
    const { hero, health, charges, last, hasChosen } = sides[seat];
    const badge = { text: words.say(hasChosen ? 'picture-ready' : 'picture-thinking'), ready: hasChosen };
    return {
      name: { text: hero.name, fallback: words.say(`class-${hero.sheet.class}`) },
      looks: { hero: hero.sheet.class },
      ...contenderOf(
        kit,
        health,
        hero.sheet.maxHealth,
        charges,
        isEarlyEnd ? undefined : last,
        sides[opposite(seat)].last,
      ),
      badge: isLive && !result ? badge : undefined,
    };
  });
  const announce = (name: keyof Contender['name']): string => {
    if (!result) return words.say('picture-round', { round, rounds: LAST_ROUND });
    return winner === undefined
      ? words.say('picture-draw')
      : words.say('picture-winner', { name: [left, right][winner]?.name[name] ?? '' });
  };
  const cards = left.last ? 'picture-played-round' : 'picture-first-round';
  return {
    theme: new Random(id).pick(THEMES),
    left,
    right,
    heading: words.say(isEarlyEnd ? `picture-${result.by}` : cards, { round: result ? round : round - 1 }),
    bubble: { kind: 'announcement', text: { text: announce('text'), fallback: announce('fallback') } },
  };
}

/** What each move of one side does to the other at full strength. */
function blowsLine({ words }: Kit, { sides }: OpenDuel, seat: Seat): string {
  const [me, them] = [embody(sides[seat].hero), embody(sides[opposite(seat)].hero)];
  return words.say('duel-blows', {
    attack: them.harmFrom(me.strike()),
    guard: them.harmFrom(me.counter()),
    feint: them.harmFrom(me.feint()),
    power: them.harmFrom(me.power()),
  });
}

export async function arenaMessage(kit: Kit, arena: Arena): Promise<Message> {
  const { words } = kit;
  const { duel, title, note, sideNotes, rows } = arena;
  const scene = arenaScene(kit, arena);
  const picture = await kit.paint((painter) => painter.fight(scene));
  const names = forBoth((seat) => `**${escapeText(duel.sides[seat].hero.name)}**`);
  const fields = forBoth((seat): Field => {
    const { hero, health, charges } = duel.sides[seat];
    const value = lines(
      names[seat],
      sideNotes?.[seat],
      gauge(kit, health, hero.sheet.maxHealth, charges, !picture),
      duel.result ? statisticLines(kit, hero.sheet) : blowsLine(kit, duel, seat),
    );
    return { name: `${CLASS_EMOJI[hero.sheet.class]} ${words.say(`class-${hero.sheet.class}`)}`, value, inline: true };
  });
  const story = paragraphs(roundProse(kit, duel, names), resultProse(kit, duel, names)) || words.say('duel-opening');
  const embed = {
    title,
    description: paragraphs(story, note),
    fields,
    footer: duel.round === 1 && !duel.result ? words.say('duel-crib') : undefined,
    color: duel.result ? COLOURS.gold : COLOURS.danger,
  };
  return illustrated(embed, rows, 'duel.jpg', picture, fightAlt(kit, scene));
}
