import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe } from 'vitest';

/** The headless shell comes first, as it needs a third less time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const NO_BROWSER = 'no Chromium or Chrome was found; install one, or set CHROMIUM_PATH';
/** The address bar's pop-ups are web pages, loaded for every window, and `RenderDocument` makes a frame for every load. */
const COSTLY_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'RenderDocument'];
/** Chromium heeds only the last list of features, and Playwright's own has these, which go online or hold up a click. */
const NOISY_FEATURES = [
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'PreconnectToSearch',
  'AimEnabled',
  'MediaRouter',
  'HttpsUpgrades',
  'PaintHolding',
];

function findBrowser() {
  const { CHROMIUM_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROMIUM_PATH) return CHROMIUM_PATH;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(Boolean);
  return [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windowsFolders.map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

async function launchBrowser() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(`These tests need a browser, but ${NO_BROWSER}.`);
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${COSTLY_FEATURES},${NOISY_FEATURES}`],
  });
}

/** A suite that shares one browser. With none installed it is skipped aloud, or fails if REQUIRE_BROWSER=1. */
export function describeInBrowser(name: string, suite: (browser: () => Browser) => void) {
  const isSkipped = !findBrowser() && process.env.REQUIRE_BROWSER !== '1';
  // Not through the console, which Vitest may hide for a file in which nothing ran.
  if (isSkipped) process.stderr.write(`SKIPPED "${name}": ${NO_BROWSER}.\n`);

  describe.skipIf(isSkipped)(name, () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser?.close());
    suite(() => browser);
  });
}
