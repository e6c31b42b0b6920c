import { describe, expect, it } from 'vitest';
import { mapNameFrom } from '../../../src/engine/run/map-name.ts';
import { MAX_MAPS, MAX_VERSIONS } from '../../../src/features/adventure/library.ts';
import { answerDraft, discardDraft, setMending } from '../../../src/features/uploads/answering.ts';
import { checkDraft, checkWithSuggestions, loadUpload } from '../../../src/features/uploads/loading.ts';
import { playTest, publishDraft } from '../../../src/features/uploads/publishing.ts';
import { loadLibrary, removeMap } from '../../../src/features/uploads/shelf.ts';
import { tiles, tmj } from '../../maps/make-file.ts';
import { drawn } from '../../maps/read-file.ts';
import { mapServices, previewed } from './map-services.ts';

const PLAIN = 'start o castle';
const ASKING = 'start o X\no o castle';

describe('an upload', () => {
  it.each(['', 'start o o\nstart o castle', 'start wall castle'])(
    'such as %j, which nothing could make playable, is not kept and leaves the earlier draft alone',
    async (text) => {
      const { upload, stored, as } = mapServices();
      expect((await upload(text)).draftId).toBeUndefined();
      expect([stored('draft'), stored('upload'), stored('blueprint')]).toEqual([0, 0, 0]);
      const good = await upload(PLAIN);
      await upload(text);
      expect(await publishDraft(as('admin'), previewed(good))).toEqual({ name: 'trail', version: 1 });
    },
  );

  it('is not kept if its check throws', async () => {
    const { upload, stored, services } = mapServices();
    services.checkMap = () => Promise.reject(new Error('broken'));
    await expect(upload(PLAIN)).rejects.toThrow('broken');
    expect(stored('upload')).toBe(0);
  });

  it('is kept while it waits for a thread, and dropped if it is then refused', async () => {
    const { upload, stored, services, as } = mapServices();
    const { checkMap } = services;
    services.checkMap = async () => 'busy';
    const { waiting } = await upload('');
    expect(stored('upload')).toBe(1);
    services.checkMap = checkMap;
    expect(await checkDraft(as('admin'), waiting)).toMatchObject({ draftId: undefined, check: { verdict: 'invalid' } });
    expect(stored('upload')).toBe(0);
  });

  it('makes one draft when it is delivered twice', async () => {
    const session = mapServices().as('admin');
    const file = { fileName: 'a.txt', bytes: Buffer.from(PLAIN) };
    const [first, second] = await Promise.all([loadUpload(session, file), loadUpload(session, file)]);
    expect(second.draftId).toBe(first.draftId);
  });

  it.each([
    ['The Old Mill!', 'the-old-mill'],
    ['classic', 'classic-custom'],
    ['***', 'file'],
    ['\u3164\u115f', 'file'],
    ['J\u030cam', '\u01f0am'],
    ['\u57ce'.repeat(40), '\u57ce'.repeat(32)],
  ])('named %j is stored as %j, which can be typed again', async (given, name) => {
    expect((await mapServices().upload(PLAIN, given)).name).toBe(name);
    expect(mapNameFrom(name)).toBe(name);
  });
});

describe('answers', () => {
  it.each(['__proto__', 'constructor', 'toString'])('can be given for the word %s', async (word) => {
    const { upload, as } = mapServices();
    const { draftId, questions } = await upload(`start o ${word}\no o castle`);
    expect(questions).toMatchObject([{ key: word }]);
    await answerDraft(as('admin'), draftId, 0, 'crystal');
    expect((await checkDraft(as('admin'), draftId)).check.cells[0]).toEqual(['start', 'o', 'crystal']);
  });

  it('change nothing if no menu could have given them', async () => {
    const { upload, as } = mapServices();
    const { draftId, questions } = await upload(ASKING);
    await answerDraft(as('admin'), draftId, 0, 'x'.repeat(100));
    await answerDraft(as('admin'), draftId, 7, 'wall');
    await answerDraft(as('other admin'), draftId, 0, 'wall');
    expect((await checkDraft(as('admin'), draftId)).questions).toEqual(questions);
  });

  it('leave no question open that they have done away with', async () => {
    const { upload, as } = mapServices();
    const { draftId, questions } = await upload(tmj([tiles('Walls', [0, 0, 0, 0, 1, 0])]));
    const index = questions.findIndex(({ key }) => key === 'Walls');
    expect(questions.map(({ state }) => state)).toContain('open');
    await answerDraft(as('admin'), draftId, index, 'crystal');
    const after = await checkDraft(as('admin'), draftId);
    expect(after.check.verdict).toBe('winnable');
    expect(after.questions.map(({ state }) => state)).not.toContain('open');
  });

  it('are all suggested at one press, also to the question that the first ones raise', async () => {
    const { upload, as } = mapServices();
    const { draftId } = await upload(tmj([tiles('Layer 1', [0, 0, 0, 0, 1, 0])]));
    expect((await checkWithSuggestions(as('admin'), draftId)).check.verdict).toBe('winnable');
  });
});

describe('races', () => {
  /** Lets `meanwhile` happen in the middle of the next check. */
  function duringCheck(services, meanwhile) {
    const { checkMap } = services;
    services.checkMap = async (...order) => {
      services.checkMap = checkMap;
      await meanwhile();
      return checkMap(...order);
    };
  }

  async function answered(word) {
    const viewer = mapServices();
    const { draftId } = await viewer.upload(ASKING);
    await answerDraft(viewer.as('admin'), draftId, 0, word);
    return { ...viewer, draftId };
  }

  it('an answer given during a check is in its preview', async () => {
    const { services, as, draftId } = await answered('wall');
    duringCheck(services, () => answerDraft(as('admin'), draftId, 0, 'water'));
    expect((await checkDraft(as('admin'), draftId)).check.cells).toEqual(drawn('start o water / o o castle'));
  });

  it('a draft discarded during its check stays discarded', async () => {
    const { services, as, draftId, stored } = await answered('wall');
    duringCheck(services, () => discardDraft(as('admin'), draftId));
    expect(await checkDraft(as('admin'), draftId)).toBe('gone');
    expect([stored('draft'), stored('blueprint')]).toEqual([0, 0]);
  });

  it('Publish and Play-test act only on the map that their preview showed', async () => {
    const { as, draftId } = await answered('wall');
    const shown = previewed(await checkDraft(as('admin'), draftId));
    await answerDraft(as('admin'), draftId, 0, 'water');
    expect(await publishDraft(as('admin'), shown)).toBe('gone');
    const newer = previewed(await checkDraft(as('admin'), draftId));
    expect(await publishDraft(as('admin'), shown)).toBe('gone');
    expect(await playTest(as('admin'), shown)).toBe('gone');
    expect(await publishDraft(as('admin'), newer)).toMatchObject({ version: 1 });
  });

  it('a mended map cannot be published once the mending is undone', async () => {
    const { upload, as } = mapServices();
    const { draftId } = await upload('start castle wall crystal');
    await setMending(as('admin'), draftId, true);
    const shown = await checkDraft(as('admin'), draftId);
    expect(shown.check.verdict).toBe('winnable');
    await setMending(as('admin'), draftId, false);
    expect(await publishDraft(as('admin'), previewed(shown))).toBe('gone');
  });

  it('a double press publishes once', async () => {
    const { upload, as } = mapServices();
    const shown = previewed(await upload(PLAIN));
    const outcomes = await Promise.all([publishDraft(as('admin'), shown), publishDraft(as('admin'), shown)]);
    expect(outcomes.filter((outcome) => outcome === 'gone')).toHaveLength(1);
    expect((await loadLibrary(as('admin'))).maps[0].versions).toHaveLength(1);
  });

  it('two managers cannot both take the last place', async () => {
    const { upload, publishText, as } = mapServices();
    for (let n = 1; n < MAX_MAPS; n++) await publishText(PLAIN, `map ${n}`);
    const [a, b] = [await upload(PLAIN, 'a', 'ada'), await upload(PLAIN, 'b', 'bo')];
    expect(await Promise.all([publishDraft(as('ada'), previewed(a)), publishDraft(as('bo'), previewed(b))])).toContain(
      'full',
    );
    expect((await loadLibrary(as('ada'))).maps).toHaveLength(MAX_MAPS);
  });

  it('a map published again after Remove was offered is kept', async () => {
    const { publishText, as, counters, pass } = mapServices();
    await publishText(PLAIN);
    const seenAt = counters.now;
    await pass(1);
    await publishText('start castle');
    expect(await removeMap(as('admin'), 'trail', seenAt)).toBe('changed');
  });
});

it('keeps the newest versions, and numbers on', async () => {
  const { publishText, as } = mapServices();
  for (let n = 0; n <= MAX_VERSIONS; n++) await publishText(PLAIN);
  const [{ versions, current }] = (await loadLibrary(as('admin'))).maps;
  expect([versions.length, versions[0].number, current]).toEqual([MAX_VERSIONS, 2, MAX_VERSIONS + 1]);
});
