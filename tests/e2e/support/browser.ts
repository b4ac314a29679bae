import { execFileSync } from 'node:child_process';
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** Opens a page in Chromium until the current test ends. An error in the page fails the test. */
export async function visit(pageUrl: string, viewport = PHONE) {
  const executablePath =
    process.env.CHROMIUM_PATH ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: QUIET });
  const errors: Error[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors, 'errors in the page').toEqual([]);
  });
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(15_000);
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(pageUrl);
  return page;
}

/** Opens the playground. */
export async function openPage(pageUrl: string, viewport = PHONE) {
  const page = await visit(pageUrl, viewport);
  await composer(page).waitFor();
  return page;
}

export function composer(page: Page) {
  return page.getByRole('combobox', { name: /^Message/ });
}

/** Types a line of chat or a whole command, and presses Enter. */
export async function send(page: Page, line: string) {
  await composer(page).fill(line);
  await composer(page).press('Enter');
}

export function lastMessage(page: Page) {
  return page.getByRole('article').last();
}
