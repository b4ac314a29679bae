import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { composer, DESKTOP, lastMessage, openPage, PHONE, send } from '../e2e/support/browser.ts';
import { button, openWithToyBot, png, row } from './toy-bot.ts';

const PAD = ['↖️ ⬆️ ↗️ 💣', '⬅️ 🧍 ➡️ 🔍', '↙️ ⬇️ ↘️ ❓', '⏪ ⏫ ⏬ ⏩'].map((line) =>
  row(...line.split(' ').map((name) => button(name, { label: undefined, emoji: { name } }))),
);

test('on a phone: a typed command, a board that fits, taps, a private reply and a failure', async () => {
  const { pageUrl, receive, bob } = await openWithToyBot();
  const page = await openPage(pageUrl, PHONE);
  await page.getByText('Type /play and press Enter.').waitFor();

  const [command] = await receive(() => send(page, '/play level:hard'));
  expect(command.options.getString('level')).toBe('hard');
  await command.deferReply();
  await page.getByText('is thinking').waitFor();
  await command.editReply({
    content: `**Turn 1** · ends <t:${Math.round(Date.now() / 1000) + 50}:R>\nOne\nTwo\n-# Three`,
    files: [{ attachment: png(520, 440), name: 'board.png', description: 'A lawn' }],
    components: PAD,
  });
  await page.getByAltText('A lawn').evaluate((image) => image.decode());
  const board = await lastMessage(page).boundingBox();
  expect(board.y).toBeGreaterThan(48);
  expect(board.y + board.height).toBeLessThan((await composer(page).boundingBox()).y);
  expect(await page.locator('time').textContent()).toMatch(/^in \d\d seconds$/);

  const [tap] = await receive(() => page.getByRole('button', { name: '💣' }).click());
  await tap.reply({ content: 'Armed', flags: MessageFlags.Ephemeral });
  await page.getByText('Only you can see this').waitFor();
  await page.getByRole('button', { name: 'Dismiss message' }).click();
  await page.getByText('Armed').waitFor({ state: 'detached' });

  await page.getByRole('combobox', { name: 'Act as' }).selectOption('Bob');
  const [ignored] = await receive(() => page.getByRole('button', { name: '⬆️' }).click());
  expect(ignored.user.id).toBe(bob.id);
  await page.getByText('This interaction failed').waitFor();
});

test('on a desktop: the picker, languages, markdown, selects and threads', async () => {
  const { pageUrl, receive, channel, ann, threads } = await openWithToyBot();
  const page = await openPage(pageUrl, DESKTOP);
  await page.getByLabel('Your language').selectOption('fr');
  await composer(page).fill('/');
  for (const name of ['/jouer', 'niveau', 'facile']) await page.getByRole('listbox').getByText(name).click();
  const [command] = await receive(() => composer(page).press('Enter'));
  expect([command.locale, command.options.getString('level')]).toEqual(['fr', 'easy']);
  await command.reply(
    `# Title\n- **bold** ${ann.mention}\n\\_a\\_ <img src=x> [bad](javascript:alert(1)) ||hidden||`,
  );
  await page.locator('.heading1', { hasText: 'Title' }).waitFor();
  expect(await page.locator('.text').textContent()).toBe('Title• bold @Ann_a_ <img src=x> bad hidden');
  expect(await page.locator('.text :is(img, a)').count()).toBe(0);

  const [typing] = await receive(() => composer(page).fill('/move u'));
  await typing.respond([{ name: 'Up, and safe', value: 'up' }]);
  await page.getByRole('option', { name: 'Up, and safe' }).waitFor();
  await send(page, '/play bots:9');
  await page.getByText('“9” is not a valid value').waitFor();
  expect(await composer(page).inputValue()).toBe('/play bots:9');

  const pace = {
    type: 3,
    custom_id: 'pace',
    placeholder: 'Pace',
    options: [{ label: 'Live', value: 'live' }],
  };
  const where = { type: 8, custom_id: 'where', placeholder: 'Where', min_values: 0, max_values: 2 };
  const settings = await channel.send({ components: [row(pace), row(where)] });
  expect((await receive(() => page.getByLabel('Pace').selectOption('Live')))[0].values).toEqual(['live']);
  await page.getByText('Where').click();
  await page.getByLabel('#games').check();
  expect((await receive(() => composer(page).click()))[0].channels.first().name).toBe('games');

  await settings.startThread({ name: 'A match' });
  await page.getByText('Open thread').click();
  await page.getByPlaceholder('Message A match').waitFor();
  await send(page, 'Good luck');
  await ann.in(threads()[0]).sees('Good luck');
});
