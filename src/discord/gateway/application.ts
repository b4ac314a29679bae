import {
  type APIApplication,
  ApplicationIntegrationType,
  type Client,
  OAuth2Scopes,
  Routes,
} from 'discord.js';
import type { Log } from '../../config/log.ts';
import { INSTALL_PARAMS } from '../invite.ts';

const { GuildInstall } = ApplicationIntegrationType;

const ANYONE_CAN_INVITE =
  'Anyone can add this bot to their own server. To stop that, in the developer portal set Installation > Install Link to None, then turn off Bot > Public Bot. Past 100 servers, Discord must verify the app.';

/** The app's settings in the developer portal. */
export async function fetchApplication(client: Client<true>): Promise<APIApplication> {
  const application = (await client.rest.get(Routes.currentApplication())) as APIApplication;
  client.application.botPublic = application.bot_public;
  return application;
}

/** Mends what a new app has wrong, and gives what its host should be told. It never fails a start. */
export async function setUpApplication(client: Client<true>, log: Log): Promise<string[]> {
  const application = await fetchApplication(client).catch((err) =>
    log.warn({ err }, 'The app’s settings could not be read'),
  );
  // A private app has no Add App button, and Discord refuses it install settings.
  if (!application?.bot_public) return [];
  return [...(await mendAddApp(client, application)), ANYONE_CAN_INVITE];
}

/** As they come, the default install settings give a server the commands and no bot. A host's own are left alone. */
async function mendAddApp({ rest }: Client, { integration_types_config: installs }: APIApplication) {
  const params = installs?.[GuildInstall]?.oauth2_install_params;
  const isUntouched =
    params?.permissions === '0' && params.scopes.join() === OAuth2Scopes.ApplicationsCommands;
  if (!isUntouched) return [];
  const mended = { ...installs, [GuildInstall]: { oauth2_install_params: INSTALL_PARAMS } };
  try {
    await rest.patch(Routes.currentApplication(), { body: { integration_types_config: mended } });
    return ['Changed the app’s default install settings, so that Add App on its profile adds the bot too.'];
  } catch (error) {
    return [
      `Add App on the bot’s profile adds its commands without the bot, and that could not be changed (${error}). In the developer portal, under Installation > Guild Install, add the scope "bot".`,
    ];
  }
}
