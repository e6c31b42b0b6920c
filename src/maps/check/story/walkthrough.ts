import { withoutHtml } from '../../../engine/story/markup.ts';
import { excerpt, note, type Problem } from '../../problems.ts';
import type { StoryExplorer } from './explorer.ts';
import { pathTo } from './findings.ts';
import { type Moment, trailTo } from './moment.ts';
import type { StoryOption } from './options.ts';

type Step = string | number;

function plain(text: string): string {
  return withoutHtml(text).replace(/\s+/g, ' ').trim().toLowerCase();
}

function optionFor(step: Step, options: readonly StoryOption[]): StoryOption | undefined {
  const choices = options.filter(({ kind }) => kind === 'choice');
  if (typeof step === 'number') return choices[step - 1];
  const words = plain(step);
  return (
    options.find(({ names }) => names.some((name) => plain(name) === words)) ??
    choices.find(({ names }) => names.some((name) => plain(name).includes(words)))
  );
}

/** What a walkthrough need not spell out: winning a fight, and fetching what opens the way. */
function implied({ options }: Moment): StoryOption | undefined {
  return options.find(({ kind }) => kind === 'fight' || kind === 'errand');
}

/** Plays the author's walkthrough, and says where it does not fit. */
export function followWalkthrough(explorer: StoryExplorer, steps: readonly Step[]): Problem | undefined {
  let moment = explorer.opening;
  for (const [index, step] of steps.entries()) {
    const reached = moment;
    let option = optionFor(step, moment.options);
    while (!option) {
      const errand = implied(moment);
      if (!errand)
        return note('proof-story-misfit', { number: index + 1, step: excerpt(`${step}`), ...pathTo(reached) });
      moment = explorer.take(moment, errand);
      option = optionFor(step, moment.options);
    }
    moment = explorer.take(moment, option);
  }
  for (let fight = implied(moment); fight?.kind === 'fight'; fight = implied(moment))
    moment = explorer.take(moment, fight);
  return moment.saved.phase.kind === 'won' ? undefined : note('proof-story-cut-short', pathTo(moment));
}

/** Takes the decisions by which another class won, for as long as they fit. */
export function followWin(explorer: StoryExplorer, win: Moment): void {
  let moment = explorer.opening;
  for (const { option: taken } of trailTo(win).slice(1)) {
    const option = moment.options.find(({ id }) => id === taken?.id);
    if (!option) return;
    moment = explorer.take(moment, option);
  }
}
