import { describe, expect, test } from 'vitest';
import { adventureOf } from '../../../../src/engine/run/adventure.ts';
import { content } from '../../../core/services.ts';
import { hasStoryCorpus, PUBLIC_STORIES, playedByInk, publicStory } from '../../../engine/story/public-stories.ts';
import { choose } from '../../../engine/story/stories.ts';
import { PICTURES, PLAIN } from './showing.ts';
import { telling } from './telling.ts';

/** What a reader sees of markdown, and of an author's HTML, without the white space. */
const seen = (markdown) => markdown.replace(/\\(.)|[*\s\u200b\u2068\u2069]/g, '$1');
const written = (html) => html.replace(/<\/?[a-z]+[^<>]*>|[\s\u200b]/gi, '');

describe.skipIf(!hasStoryCorpus)('the screens of a public story', () => {
  test.each(PUBLIC_STORIES)('%s show all that inkjs alone does, with embeds and without', async (name) => {
    const story = publicStory(name);
    const run = telling(adventureOf(story, content.rules), { seed: '7' });
    for (const { lines, choices, option } of playedByInk(story, 7)) {
      for (const allowed of [PICTURES, PLAIN]) {
        const pages = await run.pages(allowed);
        const text = seen(pages.map((page) => page.text).join(''));
        let at = 0;
        for (const line of lines.map(written)) {
          at = text.indexOf(line, at);
          expect(at, line).toBeGreaterThanOrEqual(0);
        }
        const { labels } = pages.at(-1);
        for (const [index, choice] of choices.map(written).entries()) {
          const button = labels[index];
          expect(
            button === `${index + 1}` ? text.includes(`${index + 1}.${choice}`) : written(button) === choice,
            choice,
          ).toBe(true);
        }
      }
      if (option !== undefined) run.play(choose(option));
    }
  });
});
