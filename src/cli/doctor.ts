import { existsSync } from 'node:fs';
import { closest, distance } from 'fastest-levenshtein';
import { readEnvFile } from '../platform/runtime/env-file.ts';
import { loadSettings, redactorFor, SETTING_NAMES, type Settings } from '../platform/runtime/settings.ts';
import {
  type CheckResult,
  type Diagnosis,
  type DoctorReport,
  failed,
  ok,
  printReport,
  runCheck,
  warning,
} from './doctor-report.ts';

const MOST_TYPOS = 2;

export function checkNode(version: string): Diagnosis {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major === 20 && minor >= 19) return ok(`Node ${version} works, but is past its end of life: 24 is recommended.`);
  if (major > 20) return ok(`Node ${version} is new enough.`);
  return failed(`Wanderhold needs Node 20.19 or later and this is ${version}, so install Node 24.`);
}

/** Finds the mistakes that leave a setting unset with no error: a misnamed file, or a misspelt name. */
function checkEnvFile({ SHARDS, SHARD_COUNT }: Settings): Diagnosis {
  if (existsSync('.env.txt') && !existsSync('.env')) return warning('.env.txt is not read, so rename it to .env.');
  const slips = Object.keys(readEnvFile('.env')).flatMap((name) => {
    const meant = closest(name, SETTING_NAMES);
    return name !== meant && distance(name, meant) <= MOST_TYPOS ? [`${name} to ${meant}`] : [];
  });
  if (slips.length > 0) return warning(`A misspelt name in .env is ignored, so change ${slips.join(' and ')}.`);
  const shards = SHARDS ? ` This process takes ${SHARDS.length} of ${SHARD_COUNT} shards: ${SHARDS.join(', ')}.` : '';
  return ok(`Every setting is valid.${shards}`);
}

// The driver and the game are imported inside their checks, so that one that cannot load is a finding too.
async function examineDatabase(settings: Settings): Promise<CheckResult[]> {
  let hasGame = false;
  const database = await runCheck('database', async () => {
    const { inspectStore } = await import('../platform/store/inspect.ts');
    const { where, exists } = await inspectStore(settings);
    hasGame = exists;
    const cautions = (await import('../platform/store/open.ts')).cautionsAbout(settings);
    if (cautions.length > 0) return warning(cautions.join('\n'));
    return ok(exists ? `Games are saved in ${where}.` : `The first start will begin a new game in ${where}.`);
  });
  if (!hasGame) return [database];
  return [database, await runCheck('saves', async () => (await import('./doctor-saves.ts')).checkSaves(settings))];
}

async function examine(server: string | undefined): Promise<DoctorReport> {
  let loaded: Settings | undefined;
  const checks = [
    await runCheck('node', () => checkNode(process.versions.node)),
    await runCheck('settings', () => {
      loaded = loadSettings(process.env, process.cwd());
      return checkEnvFile(loaded);
    }),
  ];
  const settings = loaded;
  if (!settings) return { checks };
  checks.push(...(await examineDatabase(settings)));
  const { examineDiscord } = await import('./doctor-discord.ts');
  const discord = await examineDiscord(settings, async () => (await import('../app.ts')).loadDefinitions(), server);
  const redact = redactorFor(settings);
  // The report is what people paste when they ask for help.
  const safe = [...checks, ...discord.checks].map((finding) => ({ ...finding, message: redact(finding.message) }));
  return { checks: safe, invite: discord.invite };
}

export async function doctor({ json, server }: { json?: boolean; server?: string }): Promise<void> {
  if (server !== undefined && !/^\d{17,20}$/.test(server)) {
    throw new Error("--server takes a server's ID, which is a number of 17 to 20 digits.");
  }
  printReport(await examine(server), json);
}
