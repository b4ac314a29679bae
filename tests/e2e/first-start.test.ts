import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { createLog } from '../../src/config/log.ts';
import { readSettings } from '../../src/config/settings.ts';
import { readStatus } from '../../src/monitoring/status.ts';
import { temporaryFolder } from '../temporary-folder.ts';
import { openDiscord } from './support/discord.ts';
import { UNTIL_LIFTED } from './support/traffic.ts';
import { until } from './support/until.ts';

const INVITE = /https:\/\/discord\.com\/oauth2\/authorize\?client_id=\d+&scope=bot\+applications\.commands/;

/** An app as the developer portal makes it, whose bot has yet to start. */
async function newApp() {
  const discord = await openDiscord();
  const databasePath = join(temporaryFolder(), 'test.db');
  const logged = [];
  async function start() {
    const settings = { ...readSettings({}, ''), ...discord.login, databasePath };
    const bot = await startBot(settings, createLog('warn', { write: (line) => logged.push(line) }));
    onTestFinished(() => bot.stop());
    return bot;
  }
  const alarms = () => readStatus(databasePath).alarms.map(({ name }) => name);
  return { ...discord, app: discord.world.application, start, alarms, logged };
}

test('with User Install off, the commands work in servers and direct messages', async () => {
  const { app, start, ann, world, alarms } = await newApp();
  delete app.installs[1];
  await start();
  expect(world.commands.flatMap(({ contexts }) => contexts)).not.toContain(2);
  for (const person of [ann, ann.direct]) expect((await person.command('puzzle')).pictures).not.toEqual([]);
  expect([Object.keys(app.installs), alarms()]).toEqual([['0'], []]);
});

test('having no commands is an alarm until they are registered', async () => {
  const { traffic, start, alarms } = await newApp();
  const refusal = traffic.fail('register', 30034, UNTIL_LIFTED);
  await start();
  expect(alarms()).toEqual(['no-commands']);
  refusal.lift();
  await until(() => alarms().length === 0);
});

test('older commands that cannot be replaced are no alarm', async () => {
  const { traffic, start, alarms, world } = await newApp();
  world.commands = [{ id: '1', type: 1, name: 'play', description: 'Play' }];
  traffic.fail('register', 30034, UNTIL_LIFTED);
  await start();
  expect(alarms()).toEqual([]);
});

test('a first start makes Add App bring the bot, says who can invite it, and links to Discord itself', async () => {
  const { app, start } = await newApp();
  const forUsers = structuredClone(app.installs[1]);
  const { inviteLink, notices } = await start();
  expect.soft(inviteLink).toMatch(INVITE);
  const permissions = new URL(inviteLink).searchParams.get('permissions');
  expect(app.installs).toEqual({
    0: { oauth2_install_params: { scopes: ['bot', 'applications.commands'], permissions } },
    1: forUsers,
  });
  expect(notices.join('\n')).toMatch(/Add App.*\n.*Public Bot.*100 servers/);
});

test.each([
  ['settings of their own', { oauth2_install_params: { scopes: ['bot'], permissions: '8' } }, true],
  ['no install link', {}, true],
  ['a private bot', {}, false],
])('a host who chose %s keeps that', async (_, chosen, isPublic) => {
  const { app, start, traffic } = await newApp();
  Object.assign(app, { isPublic, installs: { 0: chosen } });
  const { notices } = await start();
  expect(traffic.requests(/^PATCH \/applications/)).toEqual([]);
  expect(notices).toEqual(isPublic ? [expect.stringContaining('Public Bot')] : []);
});

test('if the install settings cannot be changed, the bot serves and says what to change', async () => {
  const { start, traffic, alarms } = await newApp();
  traffic.fail(/^PATCH \/applications/, 403);
  expect((await start()).notices[0]).toContain('add the scope "bot"');
  expect(alarms()).toEqual([]);
});

test('a refusal for want of the bot sends nobody in a circle, and has the invite link', async () => {
  const { app, start, world, server, addPerson, addServerWithoutBot } = await newApp();
  await start();
  const elsewhere = addServerWithoutBot('Elsewhere');
  app.serversWithCommandsAlone.add(elsewhere.server);
  const [eve, fay] = [addPerson('Eve', {}, elsewhere), addPerson('Fay', { installedApp: true }, elsewhere)];
  world.members.remove(server, fay.user);
  for (const [person, line] of [
    [eve, '/find'],
    [eve, '/play humans:2'],
    [eve, '/tournament list'],
    [fay.direct, '/find'],
  ]) {
    const { text } = await person.type(line);
    expect.soft(text).not.toContain('direct message');
    expect.soft(text).toMatch(INVITE);
  }
});

test('a private bot offers no link that only its owner could use', async () => {
  const { app, start, ann, addServerWithoutBot } = await newApp();
  Object.assign(app, { isPublic: false, installs: { 0: {}, 1: {} } });
  await start();
  ann.user.installedApp = true;
  const { text } = await ann.in(addServerWithoutBot('Elsewhere')).command('find');
  expect(text).toContain('I have not been added here');
  expect(text).not.toContain('https:');
});

test('with the day’s logins used up, a start waits for the next day’s, and says so', async () => {
  const { app, start, logged, gateway } = await newApp();
  app.logins = { remaining: 0, resetAfter: 300 };
  const started = start();
  await Promise.race([started, until(() => logged.join().includes('logins'))]);
  expect(gateway.connectedShards).toEqual([]);
  app.logins.remaining = 1000;
  await started;
  expect(app.logins.remaining).toBe(999);
});
