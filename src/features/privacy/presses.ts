import { gzipSync } from 'node:zlib';
import { type Context, privateViewerOf } from '../../core/context.ts';
import { MARK_KEPT_DAYS } from '../../core/marks.ts';
import { button, notice } from '../../core/screens/style.ts';
import { on, type PressHandler } from '../../platform/chat/command.ts';
import type { Message } from '../../platform/chat/message.ts';
import { show } from '../../platform/chat/reply.ts';
import { ERASE, KEEP_DATA } from './controls.ts';
import { DEPARTED_KEPT_DAYS } from './departures.ts';
import { eraseMember, exportMember } from './member-data.ts';

/** A question that was left on screen should not erase what has been played since. */
const CONFIRM_WITHIN_MS = 15 * 60 * 1000;

/** Discord takes 10 MiB. */
const MAX_PLAIN_BYTES = 8 * 1024 * 1024;

export function policyNotice(context: Context): Message {
  const url = context.session.services.privacyUrl ?? 'none';
  return notice(privateViewerOf(context), 'privacy-policy', {
    days: DEPARTED_KEPT_DAYS,
    markDays: MARK_KEPT_DAYS,
    url,
  });
}

export async function exportNotice(context: Context): Promise<Message> {
  const viewer = privateViewerOf(context);
  if (!viewer.allowed.files) return notice(viewer, 'privacy-export-denied');
  const json = await exportMember(context.session);
  const file =
    json.length > MAX_PLAIN_BYTES
      ? { name: 'wanderhold.json.gz', bytes: gzipSync(json) }
      : { name: 'wanderhold.json', bytes: json };
  return { ...notice(viewer, 'privacy-exported'), files: [file] };
}

export function eraseQuestion(context: Context): Message {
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

export const PRIVACY_PRESSES: PressHandler<Context>[] = [
  on(KEEP_DATA, async ({ request, viewer }) => show(request, notice(viewer, 'privacy-kept'))),
  on(ERASE, async (context, { askedAt }) =>
    context.session.services.now() - askedAt > CONFIRM_WITHIN_MS
      ? show(context.request, eraseQuestion(context))
      : { kind: 'slow', work: () => erased(context) },
  ),
];
