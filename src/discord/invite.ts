import { type Client, hyperlink, OAuth2Routes, OAuth2Scopes, PermissionsBitField } from 'discord.js';
import type { Say } from '../text/catalogue.ts';
import type { Phrase, TextKey } from '../text/phrase.ts';
import { FOR_A_CHANNEL, FOR_MAKING_THREADS } from './channels/permissions.ts';

/** What the bot asks of a server that adds it. */
export const INSTALL_PARAMS = {
  scopes: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands],
  permissions: String(PermissionsBitField.resolve([...FOR_A_CHANNEL, ...FOR_MAKING_THREADS])),
};

const CURED_BY_INVITING: readonly TextKey[] = ['outside.needsBot', 'outside.onlyInServer'];

/** The library's own link would lead to the proxy in DISCORD_API_URL. */
export function inviteLink({ application }: Client<true>): string {
  const { scopes, permissions } = INSTALL_PARAMS;
  const query = new URLSearchParams({ client_id: application.id, scope: scopes.join(' '), permissions });
  return `${new URL('/oauth2/authorize', OAuth2Routes.authorizationURL)}?${query}`;
}

/** A refusal's lines, with the invite link if that would cure it. A private bot's link works only for its owner. */
export function refusalLines(refusal: Phrase, say: Say, client: Client<true>): string[] {
  const isCurable = CURED_BY_INVITING.includes(refusal.key) && client.application.botPublic !== false;
  return [say(refusal), ...(isCurable ? [hyperlink(say('outside.invite'), `<${inviteLink(client)}>`)] : [])];
}
