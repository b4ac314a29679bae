import { once } from 'node:events';
import { crc32, deflateSync } from 'node:zlib';
import { Client, GatewayIntentBits, PermissionFlagsBits } from 'discord.js';
import { onTestFinished } from 'vitest';
import { openDiscord } from '../e2e/support/discord.ts';

const choice = (value, fr) => ({ name: value, value, name_localizations: { fr } });

export const COMMANDS = [
  {
    name: 'play',
    name_localizations: { fr: 'jouer' },
    description: 'Start something',
    integration_types: [0, 1],
    options: [
      {
        type: 3,
        name: 'level',
        name_localizations: { fr: 'niveau' },
        description: 'How hard',
        choices: [choice('easy', 'facile'), choice('hard', 'difficile')],
      },
      { type: 4, name: 'bots', description: 'How many', min_value: 1, max_value: 3 },
      { type: 5, name: 'teams', description: 'In pairs' },
      { type: 6, name: 'opponent', description: 'Against whom' },
    ],
  },
  {
    name: 'move',
    description: 'Go somewhere',
    options: [{ type: 3, name: 'order', description: 'Where', required: true, autocomplete: true }],
  },
  { name: 'settings', description: 'For managers', default_member_permissions: '32', contexts: [0] },
  {
    name: 'event',
    name_localizations: { fr: 'événement' },
    description: 'For hosts',
    default_member_permissions: String(PermissionFlagsBits.ManageEvents),
    options: [
      {
        type: 1,
        name: 'create',
        name_localizations: { fr: 'créer' },
        description: 'Make one',
        options: [{ type: 6, name: 'rival', description: 'Whom to call' }],
      },
      { type: 1, name: 'list', description: 'Show them' },
    ],
  },
];

export const button = (id, more = {}) => ({ type: 2, style: 2, custom_id: id, label: id, ...more });
export const row = (...components) => ({ type: 1, components });

/** A plain green PNG. */
export function png(width = 9, height = 7) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name, ...parts) => {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', word(width), word(height), Buffer.from([8, 3, 0, 0, 0])),
    chunk('PLTE', Buffer.from([70, 130, 90])),
    chunk('IDAT', deflateSync(Buffer.alloc((width + 1) * height))),
    chunk('IEND'),
  ]);
}

/** A request with no library in the way. */
export function call({ login }, method, path, body) {
  const headers = { authorization: `Bot ${login.token}`, 'content-type': 'application/json' };
  return fetch(`${login.apiUrl}/v10${path}`, { method, headers, body: JSON.stringify(body) });
}

/** The code with which Discord refused a request. */
export const refusal = (request) =>
  request.then(
    () => 'none',
    ({ code }) => code,
  );

export async function connect({ token, apiUrl }, options = {}) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(token)]);
  return client;
}

/** A stand-in with a real client on it that does nothing by itself. */
export async function openWithToyBot(options = {}) {
  const discord = await openDiscord(options);
  const client = await connect(discord.login);
  await client.application.commands.set(COMMANDS);
  return {
    ...discord,
    client,
    channel: client.channels.cache.get(discord.general.id),
    /** Gives the interaction that a user's act causes, and the promise of what the user then sees. */
    async receive(act) {
      const arrival = once(client, 'interactionCreate');
      const seen = act();
      seen.catch(() => {});
      const [interaction] = await arrival;
      return [interaction, seen];
    },
  };
}
