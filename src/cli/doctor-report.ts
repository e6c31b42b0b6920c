/** The result of one check. Unless it is `ok`, its message also says what to do. */
export interface CheckResult {
  name: string;
  status: 'ok' | 'warning' | 'failed' | 'skipped';
  message: string;
}

export type Diagnosis = Omit<CheckResult, 'name'>;

export const ok = (message: string): Diagnosis => ({ status: 'ok', message });
export const warning = (message: string): Diagnosis => ({ status: 'warning', message });
export const failed = (message: string): Diagnosis => ({ status: 'failed', message });
export const skipped = (message: string): Diagnosis => ({ status: 'skipped', message });

/** A check that throws has failed, and the rest still run. */
export async function runCheck(name: string, examine: () => Diagnosis | Promise<Diagnosis>): Promise<CheckResult> {
  try {
    return { name, ...(await examine()) };
  } catch (error) {
    return { name, ...failed(error instanceof Error ? error.message : String(error)) };
  }
}

export interface DoctorReport {
  checks: CheckResult[];
  invite?: string;
}

/** Also sets the exit code, if a check has failed. */
export function printReport({ checks, invite }: DoctorReport, json?: boolean): void {
  const failures = checks.filter(({ status }) => status === 'failed').map(({ name }) => name);
  if (json) {
    console.log(JSON.stringify({ ok: failures.length === 0, checks, invite: invite ?? null }, null, 2));
  } else {
    for (const { name, status, message } of checks) {
      for (const line of message.split('\n')) console.log(`${status.padEnd(8)} ${name.padEnd(16)} ${line}`);
    }
    if (invite) console.log(`\nAdd the bot to a server with this link:\n${invite}`);
  }
  if (failures.length === 0) return;
  console.error(`Failed: ${failures.join(', ')}. Mend what the report names, and run this again.`);
  process.exitCode = 1;
}
