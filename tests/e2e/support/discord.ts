import { expect, onTestFinished } from 'vitest';
import { type StandInOptions, startStandIn } from '../../../src/playground/stand-in.ts';
import { BOT, type Channel, type User } from '../../../src/playground/world/model.ts';
import { schemaChecker } from './openapi.ts';
import { Person } from './person.ts';
import { Seen } from './seen.ts';
import { Traffic } from './traffic.ts';

const checkSchema = process.env.DISCORD_OPENAPI ? schemaChecker(process.env.DISCORD_OPENAPI) : undefined;

/**
 * Starts a stand-in for Discord that lasts until the current test ends. That test fails if the bot sent
 * anything invalid: a body that the stand-in or Discord's schema refuses, or an unknown route.
 */
export async function openDiscord(options: Pick<StandInOptions, 'rateLimits'> = {}) {
  const traffic = new Traffic();
  const sent = [];
  const refused: string[] = [];
  const pings: { who: string; message: Seen }[] = [];
  let clockAhead = 0;
  const now = () => Date.now() + clockAhead;

  const standIn = await startStandIn({
    ...options,
    now,
    intercept(request, apply) {
      const { method, path, body } = request;
      sent.push({ method, path, body });
      return traffic.pass(request, () => {
        const reply = apply();
        const code = reply.body?.code;
        if (code === 50035 || code === 50006 || (reply.status === 404 && code === 0))
          refused.push(`${method} ${path}: ${JSON.stringify(reply.body)}`);
        return reply;
      });
    },
  });
  const { world, general, gateway } = standIn;
  world.on('posted', (message) =>
    pings.push(...message.pinged.map((who) => ({ who, message: new Seen(message) }))),
  );

  /** Takes the complaints so far off the record. Compiling the schema is slow, so it waits until now. */
  function takeViolations() {
    const offSchema = sent.splice(0).flatMap((request) => {
      const complaint = checkSchema?.(request);
      return complaint ? [`${request.method} ${request.path}: ${complaint}`] : [];
    });
    return [...refused.splice(0), ...offSchema];
  }

  onTestFinished(async () => {
    await standIn.close();
    expect(takeViolations(), 'invalid requests').toEqual([]);
  });

  const [ann, bob, cat, dan] = ['Ann', 'Bob', 'Cat', 'Dan'].map((name, index) => {
    const user = Object.assign([...world.users.values()][index], { name });
    return new Person(standIn, user, general);
  });

  return {
    /** What a bot needs to connect. */
    login: { token: standIn.token, apiUrl: standIn.apiUrl },
    pageUrl: standIn.pageUrl,
    /** Four users in #general. Ann has Manage Server. */
    ann,
    bob,
    cat,
    dan,
    general,
    server: general.server,
    /** Channels, threads, permissions and servers, to be changed under the bot's feet. */
    world,
    gateway,
    traffic,
    pings,
    takeViolations,
    /** The bot's own user, to put in time-out or to mention. */
    botUser: BOT,
    actions: standIn.actions,
    revokeToken: standIn.revokeToken,
    /** Stops the stand-in before the test ends. */
    stop: standIn.close,
    /** Makes changes of which the bot hears nothing, so that its cache is out of date. */
    unannounced<Result>(change: () => Result) {
      gateway.muted = true;
      const result = change();
      gateway.muted = false;
      return result;
    },
    /** Another bot, which deletes our public messages in a channel so many milliseconds after each is posted. */
    addCleaner(channel: Channel, { after = 0, times = Number.POSITIVE_INFINITY } = {}) {
      const cleaner = { deleted: 0, stop: () => void world.off('posted', clean) };
      function clean(message) {
        if (message.channel !== channel || message.author !== BOT || message.privateTo) return;
        if (++cleaner.deleted >= times) cleaner.stop();
        // With no delay, the deletion is reported before the post is answered.
        if (after) setTimeout(() => world.deleteMessage(message), after).unref();
        else world.deleteMessage(message);
      }
      world.on('posted', clean);
      return cleaner;
    },
    /** The stand-in's clock, which a bot under test may share. */
    now,
    advanceClock(milliseconds: number) {
      clockAhead += milliseconds;
    },
    addPerson: (name: string, traits?: Partial<User>, channel: Channel = general) =>
      new Person(standIn, world.addUser(name, traits), channel),
    /** A new server, on the next shard; gives its one channel. A locale makes it a Community server. */
    addServer: (name: string, locale?: string) => world.addChannel(world.addServer(name, locale), 'general'),
    /** A server that never added the bot; gives its one channel. */
    addServerWithoutBot: (name: string) =>
      world.addChannel(world.addServer(name, undefined, 'removed'), 'general'),
    threads: () => [...world.channels.values()].filter(({ thread }) => thread),
  };
}

export type Discord = Awaited<ReturnType<typeof openDiscord>>;
