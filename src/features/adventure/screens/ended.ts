import { PLAY_MAP } from '../../../core/controls.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { button, COLOURS, lines, paragraphs } from '../../../core/screens/style.ts';
import { escapeText, mention } from '../../../platform/chat/escape.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { onBoard } from './board.ts';
import { endedRows, nextLevel } from './buttons.ts';
import { mapTitle } from './names.ts';
import type { Showing } from './showing.ts';
import { mapStory, storyOf } from './story.ts';

function victoryText(kit: Kit, showing: Showing): { title: string; text: string } {
  const { words, content } = kit;
  const { map, terms, view, ending } = showing;
  const { turn, stats, hero } = view;
  const next = nextLevel(kit, showing);
  const isLast = terms.isOwnHero && map.name === content.rules.campaign.at(-1);
  return {
    title: words.say(isLast ? 'title-campaign-won' : 'title-won', { map: mapTitle(kit, map) }),
    text: paragraphs(
      mapStory(kit, showing, 'victory'),
      isLast && words.say('campaign-ending', { name: escapeText(hero.name) }),
      lines(
        !ending?.isResult && words.say('ending-turns', { turns: turn, score: stats.score }),
        !ending?.isResult && ending?.text,
        next && words.say('ending-next', { map: mapTitle(kit, { name: next, isShipped: true }) }),
      ),
    ),
  };
}

export function endedScreen(kit: Kit, showing: Showing): Promise<Message> {
  const { words } = kit;
  const { terms, view, ending } = showing;
  const { phase } = view;
  const { title, text } =
    phase.kind === 'fallen'
      ? {
          title: words.say('title-fallen', { map: mapTitle(kit, showing.map) }),
          text: words.say('ending-fallen', phase),
        }
      : victoryText(kit, showing);
  const description = paragraphs(
    storyOf(kit, showing),
    text,
    ending?.isResult && ending.text,
    terms.words?.ending && words.say(terms.words.ending),
  );
  const embed = { title, description, color: phase.kind === 'won' ? COLOURS.gold : COLOURS.plain };
  return onBoard(kit, showing, embed, endedRows(kit, showing));
}

/** A win for the channel to see, with a button for others to try the same map. */
export async function sharedWin(kit: Kit, showing: Showing): Promise<Message> {
  const { words } = kit;
  const { owner, map, view } = showing;
  const { hero, turn, stats } = view;
  const description = words.say('shared-win', {
    member: mention(owner),
    name: escapeText(hero.name),
    class: words.say(`class-${hero.class}`),
    turns: turn,
    score: stats.score,
  });
  const embed = { title: words.say('title-won', { map: mapTitle(kit, map) }), description, color: COLOURS.gold };
  const play =
    showing.ending?.invitation ??
    button(kit, 'play', PLAY_MAP.id({ name: map.name }), { emoji: '▶️', style: 'primary' });
  const message = await onBoard(kit, showing, embed, [[play]]);
  return { ...message, embeds: message.embeds.map(({ footer, ...rest }) => rest) };
}
