import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { botTable } from '../../../src/features/own-bots/store/bots.ts';
import { ladderTable } from '../../../src/features/own-bots/store/ladder.ts';
import { blankReplays } from '../../e2e/support/blank-replays.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { lastMessage, openPage, send } from '../../e2e/support/browser.ts';
import { until } from '../../e2e/support/until.ts';
import { IDLE, skipLevels, storeBot, upload } from './support.ts';

const BROKEN = 'export default function (turn) {\n  return nothing.here;\n}';

test('an upload has its trial, climbs the ladder across a restart, and can replay a loss', async () => {
  blankReplays();
  const { ann, bob, store, restart, pings } = await openBot();
  const rival = storeBot(store, bob, 'Old', { source: readFileSync('examples/starter-bomber.js', 'utf8') });
  const answer = await upload(ann, '@everyone *Rex*', `\ufeff${IDLE.replaceAll('\n', '\r\n')}`);
  store.transaction(() => skipLevels(store, rival.id + 1, ['hard', 'expert'], 0));
  expect([answer.isPrivate, answer.text]).toEqual([
    true,
    expect.stringContaining('\\@everyone \\*Rex\\***, version 1'),
  ]);
  expect((await ann.tap(answer, 'Log')).text).toContain('[1] secret plan');

  await until(() => ladderTable(store).of(rival.id + 1).length > 4);
  await restart(async () => expect(botTable(store).find(rival.id + 1).rating).toBeNull());
  const landed = await ann.sees('has landed', 60_000);
  expect([landed.isPrivate, landed.text]).toEqual([true, expect.stringContaining('place 2 of 2')]);
  expect(ladderTable(store).of(rival.id + 1)).toHaveLength(9);
  expect(botTable(store).find(rival.id + 1).token).toBeNull();

  const loss = await ann.select(landed, ['Lost to Old · Bob']);
  expect(loss).toMatchObject({ isPrivate: true, pictures: [{ type: 'image/gif' }] });
  expect(loss.text).toMatch(/Old won.*secret plan/s);
  expect((await ann.tap(landed, 'Source')).pictures[0].data.toString()).toBe(IDLE);
  const ladder = await bob.command('bot ladder');
  expect([ladder.isPrivate, ladder.text]).toEqual([
    false,
    expect.stringMatching(/Expert.*1\..*Old.*2\..*Rex/s),
  ]);
  expect(pings).toEqual([]);
}, 90_000);

test('a version that fails says where, and leaves the old one; a pasted one that passes replaces it', async () => {
  const { ann, store } = await openBot();
  const { id } = storeBot(store, ann, 'A|b', { game: 'tanks' });
  expect((await upload(ann, 'a|B', BROKEN)).text).toMatch(/Version 1 stays.*line 2.*nothing/s);
  const hostile = await upload(ann, 'a|B', 'export default () => { throw new Error("``` @everyone"); }');
  expect(hostile.text.match(/```/g)).toHaveLength(2);
  expect((await upload(ann, 'A|b', '/'.repeat(70_000))).text).toContain('64 KB');
  expect((await upload(ann, 'A|b', '/'.repeat(700_000))).text).toContain('64 KB');
  expect((await upload(ann, 'A|b', '')).text).toContain('no code');
  expect(botTable(store).find(id)).toMatchObject({ version: 1, source: IDLE, rating: 900 });

  const box = await ann.command('bot upload', { name: 'ａ|b ' });
  const answer = await ann.submit(box, { 'Its code': `\`\`\`js\n${IDLE}\`\`\`` });
  expect([answer.isPrivate, answer.text]).toEqual([true, expect.stringMatching(/version 2.*Tanks/)]);
  expect(
    ladderTable(store)
      .of(id)
      .filter(({ score }) => score === 0.5).length,
  ).toBeLessThan(8);
});

test('limits are refused with their numbers', async () => {
  const { ann, bob, store, world, general } = await openBot();
  for (const name of 'abcde') storeBot(store, ann, name);
  expect((await upload(ann, 'f', IDLE)).text).toContain('5 bots');
  expect((await ann.command('bot upload', { name: 'f' })).text).toContain('5 bots');
  expect((await upload(bob, 'Facile', IDLE)).text).toContain('name of a level');
  expect((await upload(bob, '\u200b', IDLE)).text).toContain('can be seen');
  for (let count = 0; count < 20; count++) await upload(ann, 'a', ' ');
  expect((await upload(ann, 'a', IDLE)).text).toContain('20 times an hour');
  await expect(upload(bob, 'big', Buffer.alloc(11 * 2 ** 20))).rejects.toThrow('10 MB');
  world.deny(general, bob.user, ['AttachFiles']);
  await expect(upload(bob, 'Rex', IDLE)).rejects.toThrow('permission to attach');
});

test('a fight is posted with its animation, and each log is its owner’s alone', async () => {
  const { ann, bob, cat, store } = await openBot();
  storeBot(store, ann, 'Rex');
  const { id } = storeBot(store, bob, 'rex', { source: BROKEN });
  storeBot(store, bob, 'Tank', { game: 'tanks' });
  const fight = (person, name, opponent) => person.command('bot fight', { name, opponent });
  expect((await fight(cat, 'Rex', 'easy')).text).toContain(`rex \\#${id}`);
  expect((await fight(ann, 'Rex', 'Tank')).text).toContain('plays Tanks');
  expect((await fight(ann, 'Nobody', 'easy')).text).toContain('No bot called');
  const offered = await cat.autocomplete('bot fight', { name: 'Rex', opponent: 'rex' });
  expect(offered).toContainEqual({ name: 'rex · Bob', value: `rex #${id}` });

  const posted = await fight(ann, 'Rex', `rex #${id}`);
  expect(posted).toMatchObject({ isPrivate: false, pinged: [], pictures: [{ type: 'image/gif' }] });
  expect(posted.text).toMatch(/Rex won.*rex failed on 3 turns/s);
  expect(posted.text).not.toMatch(/secret|nothing/);
  expect((await bob.tap(posted, 'Log · Rex')).text).toContain('Only its owner');
  expect(await bob.tap(posted, 'Log · rex')).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining('line 2'),
  });
  expect((await bob.command('bot list')).text).not.toContain('Rex');
}, 60_000);

test('its owner, a manager, /forget and removal from the server each erase a bot', async () => {
  const { ann, bob, cat, dan, store, server, world, databasePath } = await openBot();
  for (const [person, name] of [
    [ann, 'A'],
    [bob, 'B'],
    [cat, 'C'],
    [dan, 'D'],
  ])
    storeBot(store, person, name, { source: `${IDLE}// written by ${name}` });
  const left = () =>
    botTable(store)
      .inServer(server.id)
      .map(({ name }) => name)
      .join('');
  const onDisk = () =>
    [databasePath, `${databasePath}-wal`].map((file) => readFileSync(file, 'latin1')).join();

  expect((await bob.command('bot delete', { name: 'A' })).text).toContain('You have no bot');
  expect(onDisk()).toContain('written by B');
  await bob.command('bot delete', { name: 'b' });
  expect(left()).toBe('ACD');
  expect(onDisk()).not.toContain('written by B');

  const pages = await ann.tap(await ann.command('settings'), /^settingsPage/);
  const question = await ann.select(await ann.select(pages, ['ownBots']), ['C · Cat']);
  expect(left()).toBe('ACD');
  await ann.tap(question, 'Remove');
  await dan.tap(await dan.command('forget'), /^forget/);
  expect(left()).toBe('A');
  world.setServerStatus(server, 'removed');
  await until(() => left() === '');
  expect(store.sql.number('SELECT count(*) FROM ownBotMatches', {})).toBe(0);
});

test('a trial saves nothing of someone who is forgotten while it runs', async () => {
  const { ann, store, server } = await openBot();
  const question = await ann.command('forget');
  const uploading = upload(ann, 'Rex', IDLE);
  await ann.sees(({ thinking }) => thinking);
  await ann.tap(question, /^forget/);
  expect((await uploading).text).toContain('cut short');
  expect(botTable(store).inServer(server.id)).toEqual([]);
});

test('PLAYER_BOTS=off takes it all away, but /forget still erases', async () => {
  const { ann, store, server } = await openBot({ environment: { PLAYER_BOTS: 'OFF' } });
  storeBot(store, ann, 'Rex');
  expect(ann.commands.filter((name) => name.startsWith('bot'))).toEqual([]);
  const pages = await ann.tap(await ann.command('settings'), /^settingsPage/);
  expect(JSON.stringify(pages.selects)).not.toContain('ownBots');
  await ann.tap(await ann.command('forget'), /^forget/);
  expect(botTable(store).inServer(server.id)).toEqual([]);
});

test('the playground’s page uploads a file, and takes several lines in the box', async () => {
  const { pageUrl } = await openBot();
  const page = await openPage(pageUrl);
  await page
    .getByLabel('Attach a file to a command')
    .setInputFiles({ name: 'a.js', mimeType: 'text/javascript', buffer: Buffer.from(BROKEN) });
  await page.getByRole('button', { name: 'a.js' }).waitFor();
  await send(page, '/bot upload Rex');
  await lastMessage(page).getByText('line 2').waitFor();
  await send(page, '/bot upload Rex');
  await page.getByLabel('Its code').fill(`\n${BROKEN}`);
  await page.getByRole('button', { name: 'Submit' }).click();
  await lastMessage(page).getByText('line 3').waitFor();
}, 60_000);
