import { beforeAll, vi } from 'vitest';

/** The painter prepares only while the process is idle, which on a busy machine it may never seem to be. */
export function seemIdle() {
  beforeAll(() => {
    const utilization = vi.spyOn(performance, 'eventLoopUtilization').mockReturnValue({ utilization: 0 });
    return () => utilization.mockRestore();
  });
}
