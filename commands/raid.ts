import { type Context, choicesOf, described, type GameCommand } from '../src/core/context.ts';
import { NEW_RAID, RAID_JOIN, RAID_MOVE, RAID_RULES, RAID_START, SHOW_RAID } from '../src/core/controls.ts';
import { channelOf, postPublicly, pressedVenue, updatePublicly } from '../src/core/public/answers.ts';
import { notice } from '../src/core/screens/style.ts';
import { openRaid, type RaidRefusal, startRaid, takePart } from '../src/features/raids/party.ts';
import { loadRaid, type ShownRaid } from '../src/features/raids/raids.ts';
import { raidCopy, raidMessage, raidRules } from '../src/features/raids/screens/message.ts';
import { on } from '../src/platform/chat/command.ts';
import type { Message } from '../src/platform/chat/message.ts';
import { type Reply, show, whisper } from '../src/platform/chat/reply.ts';

const BOSS = 'raid-boss';

async function draw({ session, publicViewer }: Context, id: string): Promise<{ shown: ShownRaid; message: Message }> {
  const shown = await loadRaid(session, id);
  if (!shown) throw new Error(`The raid ${id} is missing`);
  return { shown, message: await raidMessage(publicViewer, shown) };
}

export async function showRaidCopy({ request, session, viewer }: Context, id: string, remark?: string): Promise<Reply> {
  const shown = await loadRaid(session, id, session.memberId);
  return shown
    ? show(request, await raidCopy(viewer, shown, session.memberId, remark))
    : whisper(notice(viewer, 'raid-refusal-gone'));
}

async function callBoss(context: Context, boss?: string): Promise<Reply> {
  const { id, isNew } = await openRaid(context.session, channelOf(context), boss, context.request.member.name);
  return isNew
    ? postPublicly(context, () => draw(context, id))
    : showRaidCopy(context, id, boss && 'raid-refusal-live');
}

async function answer(context: Context, id: string, refusal: RaidRefusal | undefined): Promise<Reply> {
  const venue = pressedVenue(context);
  if (refusal === 'stale') return showRaidCopy(context, id, 'raid-refusal-stale');
  // A public message that still offers moves has missed the result, and this press is a way to put it there.
  if (refusal && refusal !== 'over') return whisper(notice(context.viewer, `raid-refusal-${refusal}`));
  return venue ? updatePublicly(context, venue, () => draw(context, id)) : showRaidCopy(context, id);
}

export async function playInRaid(context: Context, part: Parameters<typeof takePart>[1]): Promise<Reply> {
  const displayName = context.request.member.name;
  return answer(context, part.id, await takePart(context.session, { ...part, displayName }, pressedVenue(context)));
}

export const raid: GameCommand = (words) => {
  const bosses = words.ids.filter((id) => id.startsWith(`${BOSS}-`)).map((id) => id.slice(BOSS.length + 1));
  return {
    definition: {
      ...described(words, 'raid'),
      options: [
        { ...described(words, 'boss', 'command-raid.boss'), type: 'string', choices: choicesOf(words, BOSS, bosses) },
      ],
    },
    run: (context, options) => callBoss(context, options.oneOf('boss', Object.keys(context.viewer.content.raids.bosses))),
    presses: [
      on(RAID_JOIN, (context, { raid: id }) => playInRaid(context, { id })),
      on(RAID_MOVE, (context, { raid: id, ...choice }) => playInRaid(context, { id, choice })),
      on(RAID_START, async (context, { raid: id }) =>
        answer(context, id, await startRaid(context.session, id, pressedVenue(context))),
      ),
      on(SHOW_RAID, (context, { raid: id }) => showRaidCopy(context, id)),
      on(RAID_RULES, async ({ viewer }) => whisper(raidRules(viewer))),
      on(NEW_RAID, (context) => callBoss(context)),
    ],
  };
};
