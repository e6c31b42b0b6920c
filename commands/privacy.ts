import { gzipSync } from 'node:zlib';
import { type Context, described, type GameCommand, privateViewerOf } from '../src/core/context.ts';
import { ERASE, KEEP_DATA } from '../src/core/controls.ts';
import { MARK_KEPT_DAYS } from '../src/core/marks.ts';
import { button, notice } from '../src/core/screens/style.ts';
import { DEPARTED_KEPT_DAYS } from '../src/features/privacy/departures.ts';
import { eraseMember } from '../src/features/privacy/erase.ts';
import { exportMember } from '../src/features/privacy/export.ts';
import { on } from '../src/platform/chat/command.ts';
import type { Message } from '../src/platform/chat/message.ts';
import { show, whisper } from '../src/platform/chat/reply.ts';

const SUBCOMMANDS = ['policy', 'export', 'erase'];
/** A question that was left on screen should not erase what has been played since. */
const CONFIRM_WITHIN_MS = 15 * 60 * 1000;
/** Discord takes 10 MiB. */
const MAX_PLAIN_BYTES = 8 * 1024 * 1024;

function policy(context: Context): Message {
  const url = context.session.services.privacyUrl ?? 'none';
  return notice(privateViewerOf(context), 'privacy-policy', { days: DEPARTED_KEPT_DAYS, markDays: MARK_KEPT_DAYS, url });
}

async function exported(context: Context): Promise<Message> {
  const viewer = privateViewerOf(context);
  if (!viewer.allowed.files) return notice(viewer, 'privacy-export-denied');
  const json = await exportMember(context.session);
  const file =
    json.length > MAX_PLAIN_BYTES
      ? { name: 'wanderhold.json.gz', bytes: gzipSync(json) }
      : { name: 'wanderhold.json', bytes: json };
  return { ...notice(viewer, 'privacy-exported'), files: [file] };
}

function question(context: Context): Message {
  const viewer = privateViewerOf(context);
  return notice(viewer, 'privacy-erase-question', { markDays: MARK_KEPT_DAYS }, [
    button(viewer, 'keep-data', KEEP_DATA.id({}), { style: 'primary' }),
    button(viewer, 'confirm', ERASE.id({ askedAt: context.session.services.now() }), { style: 'danger' }),
  ]);
}

async function erased({ session, viewer }: Context): Promise<Message> {
  await eraseMember(session);
  return notice(viewer, 'privacy-erased', { markDays: MARK_KEPT_DAYS });
}

export const privacy: GameCommand = (words) => ({
  definition: {
    ...described(words, 'privacy'),
    subcommands: SUBCOMMANDS.map((name) => described(words, name, `command-privacy.${name}`)),
  },
  worksEverywhere: true,

  async run(context, { subcommand }) {
    if (subcommand === 'export') return { kind: 'slow', work: () => exported(context) };
    return whisper(subcommand === 'erase' ? question(context) : policy(context));
  },

  presses: [
    on(KEEP_DATA, async ({ request, viewer }) => show(request, notice(viewer, 'privacy-kept'))),
    on(ERASE, async (context, { askedAt }) =>
      context.session.services.now() - askedAt > CONFIRM_WITHIN_MS
        ? show(context.request, question(context))
        : { kind: 'slow', work: () => erased(context) },
    ),
  ],
});
