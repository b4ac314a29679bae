// An order counts for the turn that its player saw, and a clock runs only for someone who expects it.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { STAY, watchDuel, watchSolo } from '../../../e2e/faults/watched.ts';
import { isOver, turnOf } from '../../../e2e/playing.ts';
import { addStrangers, boardOf } from '../../../e2e/strangers.ts';
import { openBot } from '../../../e2e/support/bot.ts';

/** Every step of a test falls within these times. */
const QUICK_FINGERS = { environment: { DOUBLE_TAP_MS: '2000' } };

const NOT_PLAYED = '**not played**';

const labelsOf = ({ buttons }) => buttons.map(({ label }) => label);
const publicTexts = ({ messages }) => messages.filter(({ isPrivate }) => !isPrivate).map(({ text }) => text);

describe('a typed order', () => {
  test('that comes just after the opponent closed the turn is offered, and not played', async () => {
    const bot = await openBot(QUICK_FINGERS);
    const { ann, bob, store, server } = bot;
    store.servers.update(server.id, { threads: false });
    await bob.tap(await ann.command('play', { opponent: bob }), 'Accept');
    for (const person of [ann, bob]) expect((await person.type('/move stay')).text).toContain('✓ Turn 1');

    const question = await ann.type('/move stay');
    expect(question.text).toContain(NOT_PLAYED);
    // Bob's receipt told him how the turn went.
    expect((await bob.type('/move stay')).text).toContain('✓ Turn 2');
    expect((await ann.tap(question, 'Play it')).text).toContain('✓ Turn 2');
    await bob.command('board', { text: true });
    expect((await bob.type('/move stay')).text).toContain('✓ Turn 3');
  });

  test('that was written in the turn before is not played, however late it is sent', async () => {
    const bot = await openBot();
    const { ann, bob } = bot;
    const duel = await watchDuel(bot);
    await ann.type('/move stay');
    await ann.autocomplete('move', { order: 'stay' });
    await bob.tap(duel.board, STAY);
    await duel.settled();
    expect((await ann.type('/move stay')).text).toContain(NOT_PLAYED);
    expect((await ann.type('/move stay')).text).toContain('✓ Turn 3');
  });

  test('with two readings asks which, and plays the one that is tapped', async () => {
    const bot = await openBot();
    const zoe = bot.addPerson('Zoé', { locale: 'fr' });
    const solo = await watchSolo(bot, bot.ann);
    await zoe.command('play');
    const question = await zoe.command('move', { order: 'd' });
    expect(labelsOf(question)).toEqual(['bas', 'droite']);
    expect((await zoe.tap(question, 'droite')).text).toMatch(/✓ Tour 1.*B1/);
    expect((await bot.ann.type('/move d')).text).toMatch(/✓ Turn 1.*A2/);
    await solo.settled();
    expect(labelsOf(await bot.ann.type('/move w'))).toContain('up');
    expect(turnOf(solo.board)).toBe(2);
  });
});

test('/resign asks first', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  const question = await bot.ann.command('resign');
  expect(question.text).toMatch(/^Resign .*\?$/);
  expect(isOver(await duel.settled())).toBe(false);
  await bot.ann.tap(question, 'Resign');
  await bot.bob.sees(isOver);
});

describe('the puzzle', () => {
  async function openAt(time, options) {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(time), shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    return openBot(options);
  }

  test('that /move reaches after midnight is the one that was shown', async () => {
    const { ann } = await openAt('2027-01-06T23:59:00Z');
    expect((await ann.command('puzzle')).text).toContain('2027-01-06');
    vi.setSystemTime(Date.parse('2027-01-07T00:00:01Z'));
    expect((await ann.type('/move stay')).text).toContain('2027-01-06');
  });

  test('plays one turn for a double tap', async () => {
    const { ann } = await openAt('2027-01-06T12:00:00Z', QUICK_FINGERS);
    const puzzle = await ann.tap(await ann.tap(await ann.command('puzzle'), '❓'), 'Tricky');
    vi.setSystemTime(Date.now() + 2000);
    await ann.tap(puzzle, STAY);
    const { text } = puzzle.now;
    expect((await ann.tap(puzzle, STAY)).text).toContain(NOT_PLAYED);
    expect(puzzle.now.text).toBe(text);
    vi.setSystemTime(Date.now() + 2000);
    await ann.tap(puzzle, STAY);
    expect(puzzle.now.text).not.toBe(text);
  });
});

test('“Play a bot meanwhile” opens one match, however often it is tapped', async () => {
  const { ann } = await openBot();
  const card = await ann.command('find');
  await Promise.all([1, 2].map(() => ann.tap(card, 'Play a bot meanwhile')));
  expect((await ann.tap(card, 'Play a bot meanwhile')).text).toContain('#1');
  expect(publicTexts(ann).filter((text) => /Turn 1/.test(text))).toHaveLength(1);
});

describe('no second live clock', () => {
  async function finishWithStranger() {
    const bot = await openBot();
    const people = addStrangers(bot);
    for (const { channel } of people) bot.store.servers.update(channel.server.id, { threads: false });
    for (const person of people) await person.command('find');
    for (const person of people) await boardOf(bot, person, /(Turn|Tour) 1 /);
    for (const person of people) await person.type('/move stay');
    await people[1].resign();
    const [ours, theirs] = await Promise.all(people.map((person) => person.sees(isOver)));
    return { ...bot, us: people[0], them: people[1], ours, theirs };
  }

  test('from a search, once a rematch has begun', async () => {
    const { us, them, ours, theirs, cat, dan } = await finishWithStranger();
    await us.tap(ours, 'New opponent');
    await us.tap(ours, 'Rematch');
    await them.tap(theirs, /Revanche/);
    await cat.command('find');
    await us.sees('No match was started', 8000);
    await dan.command('find');
    await dan.sees(/Cat.*Dan|Dan.*Cat/s, 8000);
  });

  test('from a rematch, once a search has found someone', async () => {
    const { us, them, ours, theirs, cat } = await finishWithStranger();
    await us.tap(ours, 'Rematch');
    await us.tap(ours, 'New opponent');
    await cat.command('find');
    await cat.sees(/Turn 1 /, 8000);
    expect((await them.tap(theirs, /Revanche/)).text).toContain('ne peut pas commencer');
    await us.resign();
    expect((await them.tap(theirs, /Revanche/)).text).toContain('#2');
  });

  test('from a challenge, a lobby or /find; but one can accept one, and slower matches start', async () => {
    const bot = await openBot();
    const { ann, bob, cat, dan } = bot;
    const challenge = await ann.command('play', { opponent: cat });
    const slow = await ann.command('play', { opponent: dan, pace: 'daily' });
    const lobby = await ann.command('play', { humans: 2, game: 'tanks' });
    await watchDuel(bot);

    expect((await cat.tap(challenge, 'Accept')).text).toContain('another live match');
    expect((await ann.command('find')).text).toContain('on the clock');
    const joined = await dan.tap(lobby, 'Join');
    expect([labelsOf(joined).includes('Join'), joined.text.includes('Ann')]).toEqual([true, false]);
    await dan.tap(slow, 'Accept');
    await boardOf(bot, dan, /#2\b.*Turn 1 /s);
    await bob.tap(await cat.command('play', { opponent: bob }), 'Accept');
    await boardOf(bot, cat, /#5\b.*Turn 1 /s);
  });
});

test('a search does not give a sixth match to someone who opened five meanwhile', async () => {
  const { ann, bob } = await openBot();
  await ann.command('find', { pace: 'daily' });
  for (const _ of [1, 2, 3, 4, 5]) await ann.command('play');
  const card = await bob.command('find', { pace: 'daily' });
  await ann.sees('No match was started', 8000);
  expect(card.now.text).toContain('is waiting for an opponent');
});

test('a challenge opens only to someone who can see it', async () => {
  const { ann, bob, cat, dan, world, server, general, botUser } = await openBot();
  const [staff, voice] = [world.addChannel(server, 'staff'), world.addChannel(server, 'voice', 'voice')];
  world.deny(staff, bob.user, ['ViewChannel']);
  world.deny(voice, bob.user, ['Connect']);
  const members = [ann.user, dan.user, botUser];
  const secret = world.addThread(general, 'secret', { isPrivate: true, members });
  world.members.remove(server, cat.user);

  expect((await ann.command('play', { opponent: cat })).text).toContain('not a member');
  for (const channel of [staff, world.addThread(staff, 'notes'), voice, secret]) {
    expect((await ann.in(channel).command('play', { opponent: bob })).text, channel.name).toContain(
      'cannot see',
    );
    expect(labelsOf(await ann.in(channel).command('play', { opponent: dan, pace: 'daily' }))).not.toEqual([]);
    await ann.in(channel).tap(await ann.in(channel).command('resign'), /#\d/);
  }
});
