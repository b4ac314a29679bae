import { ApplicationIntegrationType as Install } from 'discord.js';
import type { Server } from './model.ts';

export interface InstallParams {
  scopes: string[];
  permissions: string;
}

/** What Discord keeps about the app itself, most of it in the developer portal. */
export interface Application {
  isPublic: boolean;
  /** The kinds of install that are on. Each has its default settings, unless the install link is None. */
  installs: Partial<Record<Install, { oauth2_install_params?: InstallParams }>>;
  /** Servers that used Add App while it asked for no bot. */
  readonly serversWithCommandsAlone: Set<Server>;
  /** Of the day's 1,000. Like rate limits, they are counted only if a test asks. */
  logins?: { remaining: number; resetAfter: number };
}

export function newApplication(): Application {
  const asNew = () => ({ oauth2_install_params: { scopes: ['applications.commands'], permissions: '0' } });
  return {
    isPublic: true,
    installs: { [Install.GuildInstall]: asNew(), [Install.UserInstall]: asNew() },
    serversWithCommandsAlone: new Set(),
  };
}
