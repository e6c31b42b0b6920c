import type { Browser } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { startPlayground } from '../../../src/platform/playground/server.ts';
import { PlaygroundPage } from './page.ts';
import { sampleBot } from './sample-bot.ts';

/** A playground with the sample bot and an open page, which must log no error and ask no other origin for anything. */
export async function openSample(browser: Browser, options = {}) {
  const bot = sampleBot();
  const playground = await startPlayground(bot, { port: 0 });
  const tab = await PlaygroundPage.open(browser, playground.url, options);
  onTestFinished(async () => {
    await tab.close();
    await playground.close();
    // A test that stops the server makes the browser log the connections that fail.
    expect(tab.errors.filter((error) => !error.includes('net::ERR_'))).toEqual([]);
    expect(tab.requests.filter((url) => !url.startsWith(`${playground.url}/`))).toEqual([]);
  });
  return { bot, playground, tab, page: tab.page, lastInput: () => bot.requests.at(-1)?.input };
}
