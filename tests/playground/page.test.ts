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
  await page.getByText('n’est pas une valeur valide').waitFor();
  expect(await composer(page).inputValue()).toBe('/play bots:9');

  const pace = {
    type: 3,
    custom_id: 'pace',
    placeholder: 'Pace',
    options: [{ label: 'Live', value: 'live' }],
  };
  const where = {
    type: 8,
    custom_id: 'where',
    placeholder: 'Where',
    min_values: 0,
    required: false,
    max_values: 2,
  };
  const settings = await channel.send({ components: [row(pace), row(where)] });
  expect((await receive(() => page.getByLabel('Pace').selectOption('Live')))[0].values).toEqual(['live']);
  await page.getByText('Where').click();
  await page.getByLabel('#games').check();
  expect((await receive(() => composer(page).click()))[0].channels.first().name).toBe('games');

  await settings.startThread({ name: 'A match' });
  await page.getByText('Ouvrir le fil').click();
  await page.getByPlaceholder('Message pour A match').waitFor();
  await send(page, 'Good luck');
  await ann.in(threads()[0]).sees('Good luck');
});

test('on a small phone: marks, links, direct messages, a form, labels, and a lost connection', async () => {
  const { pageUrl, receive, channel, client, ann, addServer, stop } = await openWithToyBot();
  addServer('Café', 'fr');
  const page = await openPage(pageUrl, { width: 320, height: 568 });
  const board = await channel.send({ content: 'Board', components: PAD });
  const top = async (name) => (await page.getByRole('button', { name }).boundingBox()).y;
  expect(await top('💣')).toBe(await top('↖️'));

  for (let count = 0; count < 12; count++) ann.say('Chat');
  await composer(page).fill('／play');
  const [command] = await receive(() => page.getByRole('button', { name: 'Send' }).click());
  await command.showModal({
    custom_id: 'form',
    title: 'Form',
    components: [{ type: 18, label: 'Zone', component: { type: 4, style: 1, custom_id: 'zone' } }],
  });
  await page.getByLabel('Zone').fill('Paris');
  const [form] = await receive(() => page.getByLabel('Zone').press('Enter'));
  await form.reply(form.fields.getTextInputValue('zone'));
  await board.edit('Moved');
  await page.getByRole('button', { name: 'New message ↑' }).click();
  await page.locator('.unseen').waitFor({ state: 'detached' });

  await client.users.send(ann.id, `[Your board](${board.url})`);
  await page.getByRole('button', { name: 'New message in Shortfuse' }).click();
  await page.getByRole('button', { name: 'Your board' }).click();
  await page.getByText('Moved').waitFor();
  expect(await top('💣')).toBeGreaterThan(48);

  await send(page, '/dance now');
  await page.getByRole('alert').getByText('no command /dance').waitFor();
  await page.getByRole('button', { name: 'Channels and languages' }).click();
  await page.getByLabel('Your language').selectOption('fr');
  await page.locator('section', { hasText: 'Café' }).getByRole('button').click();
  await page.getByText('Bienvenue dans #general').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);

  await stop();
  await page.getByText('s’est arrêté').waitFor();
  await send(page, '/play easy');
  await page.getByText('Non envoyé').waitFor();
  expect(await composer(page).inputValue()).toBe('/play easy');
});

test('an edit off screen is marked only until the next tap, and not if a picture on screen answered', async () => {
  const { pageUrl, receive, channel, ann } = await openWithToyBot();
  const page = await openPage(pageUrl, { width: 320, height: 568 });
  const old = await channel.send('Old');
  for (let count = 0; count < 12; count++) ann.say('Chat');
  await channel.send({ content: 'Board', components: PAD });
  const mark = page.getByRole('button', { name: 'New message ↑' });

  const [first] = await receive(() => page.getByRole('button', { name: '💣' }).click());
  await first.update('Armed');
  await old.edit('Older');
  await mark.waitFor();

  const [second] = await receive(() => page.getByRole('button', { name: '💣' }).click());
  await mark.waitFor({ state: 'detached' });
  await second.update({ files: [{ attachment: png(), name: 'board.png' }] });
  await old.edit('Oldest');
  await page.getByText('Oldest').waitFor();
  expect(await mark.count()).toBe(0);
});
