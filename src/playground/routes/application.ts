import { checked } from '../api/errors.ts';
import type { Routes } from '../api/request.ts';
import { type Command, commandList } from '../schemas/commands.ts';
import { BOT } from '../world/model.ts';
import type { World } from '../world/world.ts';

export function applicationRoutes(world: World, gatewayUrl: string): Routes {
  const payload = (command: Command) => ({ ...command, application_id: BOT.id, version: command.id });

  return {
    'GET /gateway': () => ({ url: gatewayUrl }),

    'GET /gateway/bot': () => ({
      url: gatewayUrl,
      shards: Math.max(1, Math.ceil(world.servers.size / 1000)),
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
    }),

    [`GET /applications/${BOT.id}/commands`]: ({ query }) => {
      const untranslated = { name_localizations: undefined, description_localizations: undefined };
      const hidden = query.get('with_localizations') === 'true' ? {} : untranslated;
      return world.commands.map((command) => payload({ ...command, ...hidden }));
    },

    [`PUT /applications/${BOT.id}/commands`]: ({ body }) => {
      world.commands = checked(commandList, body).map((command) => ({
        ...command,
        id: world.commands.find(({ name }) => name === command.name)?.id ?? world.newId(),
      }));
      world.emit('change');
      return world.commands.map(payload);
    },
  };
}
