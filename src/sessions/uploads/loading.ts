import { promisify } from 'node:util';
import { deflate, inflate } from 'node:zlib';
import { MAX_MAP_NAME, mapNameFrom } from '../../game/adventure/map-name.ts';
import type { Check } from '../../maps/check.ts';
import type { Legend } from '../../maps/reading.ts';
import { BLUEPRINT } from '../adventure/worlds.ts';
import type { Session } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';
import {
  type AskedQuestion,
  BLUEPRINT_REVIEW_MS,
  DRAFT,
  DRAFT_KEPT_MS,
  type Draft,
  dropDraft,
  readDraft,
  UPLOAD,
} from './drafts.ts';
import { readLibrary } from './library.ts';

export { MAX_FILE_BYTES } from '../../maps/limits.ts';

const CUSTOM = '-custom';

export interface Preview {
  draftId: string;
  name: string;
  /** The version that Publish would replace. */
  replaces: number | undefined;
  questions: AskedQuestion[];
  check: Check;
}

/** Keeps an upload as the member's draft, in place of any other, and returns the draft's id. */
export async function beginDraft(
  session: Session,
  fileName: string,
  bytes: Buffer,
  givenName?: string,
): Promise<string> {
  const { memberId, services } = session;
  const base64 = (await promisify(deflate)(bytes)).toString('base64');
  return transact(session, async (tx) => {
    const id = services.newId();
    tx.write(UPLOAD, memberId, { memberId, base64 });
    tx.write(DRAFT, memberId, { id, memberId, fileName, givenName, questions: [] });
    tx.schedule('deadlines', DRAFT, memberId, tx.now + DRAFT_KEPT_MS, tx.now);
    return id;
  });
}

/** Answers the question with that index, or takes the suggestion for every one that is open. */
export function answerDraft(
  session: Session,
  id: string,
  given: { index: number; word: string } | 'suggestions',
): Promise<void> {
  const answerTo = ({ answer, suggestion }: AskedQuestion, index: number): string | undefined => {
    if (given === 'suggestions') return answer ?? suggestion;
    return given.index === index ? given.word : answer;
  };
  return transact(session, async (tx) => {
    const draft = await readDraft(tx, session.memberId, id);
    if (!draft) return;
    const questions = draft.questions.map((question, index) => ({ ...question, answer: answerTo(question, index) }));
    tx.write(DRAFT, session.memberId, { ...draft, questions, ready: undefined });
  });
}

export function discardDraft(session: Session, id: string): Promise<void> {
  return transact(session, async (tx) => {
    if (await readDraft(tx, session.memberId, id)) dropDraft(tx, session.memberId);
  });
}

function legendOf({ questions }: Draft): Legend {
  return Object.fromEntries(questions.flatMap(({ key, answer }) => (answer ? [[key, answer]] : [])));
}

/** The name that was asked for, else the map's own, else the file's. A shipped map's name stays with that map. */
function nameFor(tx: Transaction, { givenName, fileName }: Draft, { blueprint }: Check): string {
  const candidates = [givenName, blueprint?.name, fileName.replace(/\.[^.]*$/, '')];
  const name = candidates.map((text) => mapNameFrom(text ?? '')).find(Boolean) ?? 'map';
  return tx.services.content.maps.has(name) ? name.slice(0, MAX_MAP_NAME - CUSTOM.length) + CUSTOM : name;
}

async function recordCheck(tx: Transaction, draft: Draft, check: Check): Promise<Preview> {
  const name = nameFor(tx, draft, check);
  const fresh = check.questions.filter(({ key }) => !draft.questions.some((asked) => asked.key === key));
  const questions = [...draft.questions, ...fresh];
  const { blueprint, hash, verdict, par, difficulty } = check;
  let ready: Draft['ready'];
  if (blueprint && hash && (verdict === 'winnable' || verdict === 'unknown')) {
    const [rows, columns] = [blueprint.cells.length, blueprint.cells[0]?.length ?? 0];
    ready = { name, hash, rows, columns, verdict, par, difficulty };
    tx.write(BLUEPRINT, hash, blueprint);
    tx.schedule('deadlines', BLUEPRINT, hash, tx.now + BLUEPRINT_REVIEW_MS, tx.now);
  }
  tx.write(DRAFT, draft.memberId, { ...draft, questions, ready });
  const replaces = (await readLibrary(tx)).maps.find((map) => map.name === name)?.current;
  return { draftId: draft.id, name, replaces, questions, check };
}

/** Reads and proves the draft with the answers so far. If more arrive meanwhile, it goes again. */
export async function checkDraft(session: Session, id: string): Promise<Preview | 'gone' | 'busy'> {
  const { services, guildId, memberId } = session;
  const before = new Transaction(session);
  const draft = await readDraft(before, memberId, id);
  const upload = draft && (await before.read(UPLOAD, memberId));
  if (!draft || !upload) return 'gone';
  const legend = legendOf(draft);
  const check = await services.checkMap(
    guildId,
    await promisify(inflate)(Buffer.from(upload.base64, 'base64')),
    legend,
  );
  if (check === 'busy') return 'busy';
  const preview = await transact({ services, guildId }, async (tx) => {
    const now = await readDraft(tx, memberId, id);
    return now && JSON.stringify(legendOf(now)) === JSON.stringify(legend) ? recordCheck(tx, now, check) : undefined;
  });
  return preview ?? checkDraft(session, id);
}
