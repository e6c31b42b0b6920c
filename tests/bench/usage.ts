// What another process has used, from Linux's /proc. Elsewhere each figure is NaN.
import { existsSync, readFileSync } from 'node:fs';

const MS_PER_TICK = 10;
const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

function cpuMs(pid, field) {
  const fields = read(`/proc/${pid}/stat`).split(') ').at(-1).split(' ');
  return (Number(fields[field]) + Number(fields[field + 1])) * MS_PER_TICK;
}

/** User and system time, over all its threads. */
export const cpuMsOf = (pid) => cpuMs(pid, 11);

/** The same for the children of this process that have ended. */
export const cpuMsOfChildren = () => cpuMs('self', 13);

const megabytes = (pid, field) =>
  Math.round((Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read(`/proc/${pid}/status`))?.[1]) * 1024) / 1e6);

/** What it has resident, in millions of bytes. */
export const residentMbOf = (pid) => megabytes(pid, 'VmRSS');

/** The most that it has had resident. */
export const peakMbOf = (pid) => megabytes(pid, 'VmHWM');
