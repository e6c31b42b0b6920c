export const commitOf = ({ expected = {}, ...changes }) => ({
  ...{
    guildId: 'guild',
    at: 1000,
    writes: [],
    deletes: [],
    transfers: [],
    rankings: [],
    unranked: [],
    tasks: [],
    cancelled: [],
  },
  expected: new Map(Object.entries(expected)),
  ...changes,
});
export const write = (key, body, tags = []) => ({ key, format: 1, body, tags });
export const pay = (from, to, amount) => ({ from, to, amount, reason: 'test' });
export const task = (key, due, revision = 0, queue = 'deadlines') => ({ queue, key, due, revision });
