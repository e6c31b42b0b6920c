import { meetDeadline } from '../../../src/core/jobs/jobs.ts';
import { loadUpload } from '../../../src/features/uploads/loading.ts';
import { publishDraft } from '../../../src/features/uploads/publishing.ts';
import { testServices } from '../../core/services.ts';

export const previewed = ({ draftId, check: { hash } }) => ({ draft: draftId, hash });

/** The test services, with short ways to upload, to let time pass and to see what is stored. */
export function mapServices() {
  const game = testServices();
  const { services, database, counters, as } = game;
  const upload = (text, givenName = 'trail', member = 'admin') =>
    loadUpload(as(member), { fileName: 'file.txt', givenName, bytes: Buffer.from(text) });
  const claim = () => services.store.claim('deadlines', counters.now, counters.now + 1, 1000);
  return {
    ...game,
    upload,
    claim,
    publishText: async (text, name) => publishDraft(as('admin'), previewed(await upload(text, name))),
    stored: (kind) => database.prepare('SELECT count(*) FROM documents WHERE key LIKE ?').pluck().get(`${kind}/%`),
    async pass(milliseconds = 0) {
      counters.now += milliseconds;
      for (let tasks = await claim(); tasks.length > 0; tasks = await claim()) {
        for (const task of tasks) await meetDeadline(services, task, 0);
      }
    },
  };
}
