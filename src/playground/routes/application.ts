import { z } from 'zod';
import { checked, invalidBody } from '../api/errors.ts';
import type { Routes } from '../api/request.ts';
import { type Command, commandList } from '../schemas/commands.ts';
import { BOT } from '../world/model.ts';
import type { World } from '../world/world.ts';

const installParams = z.object({
  scopes: z.array(z.enum(['bot', 'applications.commands'])),
  permissions: z.string(),
});
const applicationEdit = z.object({
  integration_types_config: z.partialRecord(
    z.enum(['0', '1']),
    z.object({ oauth2_install_params: installParams.optional() }),
  ),
});

export function applicationRoutes(world: World, gatewayUrl: string): Routes {
  const payload = (command: Command) => ({ ...command, application_id: BOT.id, version: command.id });
  const { application } = world;
  const applicationPayload = () => ({
    id: BOT.id,
    name: BOT.name,
    bot_public: application.isPublic,
    integration_types_config: application.installs,
  });

  return {
    'GET /gateway': () => ({ url: gatewayUrl }),

    'GET /gateway/bot': () => ({
      url: gatewayUrl,
      shards: Math.max(1, Math.ceil(world.servers.size / 1000)),
      session_start_limit: {
        total: 1000,
        remaining: application.logins?.remaining ?? 1000,
        reset_after: application.logins?.resetAfter ?? 86_400_000,
        max_concurrency: 16,
      },
    }),

    'GET /applications/@me': applicationPayload,

    'PATCH /applications/@me': ({ body }) => {
      const installs = checked(applicationEdit, body).integration_types_config;
      if (!application.isPublic && Object.values(installs).some((each) => each.oauth2_install_params))
        throw invalidBody(['install_params'], 'Private application cannot have a default authorization link');
      application.installs = installs;
      return applicationPayload();
    },

    [`GET /applications/${BOT.id}/commands`]: ({ query }) => {
      const untranslated = { name_localizations: undefined, description_localizations: undefined };
      const hidden = query.get('with_localizations') === 'true' ? {} : untranslated;
      return world.commands.map((command) => payload({ ...command, ...hidden }));
    },

    [`PUT /applications/${BOT.id}/commands`]: ({ body }) => {
      const commands = checked(commandList, body);
      const notAllowed = commands.findIndex((each) =>
        each.integration_types?.some((type) => !application.installs[type]),
      );
      if (notAllowed >= 0)
        throw invalidBody([notAllowed, 'integration_types'], 'The app does not support this install');
      world.commands = commands.map((command) => ({
        ...command,
        id: world.commands.find(({ name }) => name === command.name)?.id ?? world.newId(),
      }));
      world.emit('change');
      return world.commands.map(payload);
    },
  };
}
