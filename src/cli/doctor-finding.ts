/** The result of one check. Unless it is `ok`, its message also says what to do. */
export interface Finding {
  name: string;
  status: 'ok' | 'warning' | 'failed' | 'skipped';
  message: string;
}

export type Verdict = Omit<Finding, 'name'>;

export const ok = (message: string): Verdict => ({ status: 'ok', message });
export const warning = (message: string): Verdict => ({ status: 'warning', message });
export const failed = (message: string): Verdict => ({ status: 'failed', message });
export const skipped = (message: string): Verdict => ({ status: 'skipped', message });

/** A check that throws has failed, and the rest still run. */
export async function check(name: string, examine: () => Verdict | Promise<Verdict>): Promise<Finding> {
  try {
    return { name, ...(await examine()) };
  } catch (error) {
    return { name, ...failed(error instanceof Error ? error.message : String(error)) };
  }
}
