import type { HeroClass, Sheet } from '../../src/engine/entities/sheet.ts';
import type { Action } from '../../src/engine/run/action.ts';
import type { CampaignHero } from '../../src/features/adventure/rules/campaign-game.ts';
import { levelOf } from '../../src/features/adventure/rules/career.ts';
import { rules } from '../balance/campaign/levels.ts';

/** A whole campaign, each level won at the first try. */
export interface Replay {
  sheet: Sheet;
  /** `actions` is a list with commas, such as "step east,travel 12,fight guard". */
  levels: { map: string; seed: string; score: number; actions: string }[];
  ending: ReturnType<typeof endingOf>;
}

const FIELDS = {
  step: 'direction',
  shoot: 'direction',
  travel: 'to',
  buy: 'item',
  drink: 'item',
  wear: 'item',
  fight: 'move',
  flee: undefined,
  choose: 'option',
  answer: 'text',
} satisfies Record<Action['kind'], string | undefined>;

export const fileOf = (heroClass: HeroClass) => new URL(`${heroClass}.json`, import.meta.url);

export function written(actions: Action[]): string {
  return actions.map((action) => `${action.kind} ${action[FIELDS[action.kind]] ?? ''}`.trim()).join();
}

export function actionsOf(text: string): Action[] {
  return text.split(',').map((each) => {
    const [kind, ...words] = each.split(' ');
    const field = FIELDS[kind];
    const value = kind === 'travel' || kind === 'choose' ? Number(words[0]) : words.join(' ');
    return field ? { kind, [field]: value } : { kind };
  }) as Action[];
}

export function endingOf({ career, gold }: CampaignHero) {
  return { level: levelOf(career, rules.tuning), experience: career.experience, gold, gear: career.gear };
}
