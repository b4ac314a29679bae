import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { PHONE, visit } from '../e2e/support/browser.ts';
import { botFile, program, results, scratchFolder } from './run.ts';

test('--html steps through a match on a phone, with each log beside its turn, and all as text', async () => {
  const markup = `</script><!--<b>$& ${'x'.repeat(200)}`;
  const file = botFile(`export default function (turn) {
    console.log(${JSON.stringify(markup)}, turn.turn);
    return 'stay';
  }`);
  const quitter = program(`require('node:readline').createInterface(process.stdin).on('line', (line) => {
    const { turn } = JSON.parse(line);
    console.error('thinking about', turn);
    console.log(turn < 3 ? '{"order": "stay"}' : 'bye');
  });`);
  const html = join(scratchFolder(), 'pages', 'match.html');
  const { matches } = await results(`--time-limit 20000 --html ${html}`, `<i>Mine</i>=${file}`, quitter);
  expect(matches).toBe(1);

  const page = await visit(pathToFileURL(html).href);
  await page.getByRole('button', { name: 'Next turn' }).click();
  expect(await page.locator('h1').innerText()).toBe('Turn 2 of 3');
  expect(await page.locator('h2').first().innerText()).toBe('A · <i>Mine</i> (seat 0)');
  expect(await page.locator('section pre').allInnerTexts()).toEqual([`${markup} 2`, 'thinking about 2']);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
  expect(
    await page.evaluate('document.images[0].decode().then(() => document.images[0].naturalWidth)'),
  ).toBeGreaterThan(0);

  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('ArrowRight');
  expect(await page.locator('li').innerText()).toMatch(/^won by <i>Mine<\/i>.*forfeits turn 3/);
});
