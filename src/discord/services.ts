import type { Client } from 'discord.js';
import type { Log } from '../config/log.ts';
import type { Settings } from '../config/settings.ts';
import type { Shards } from '../db/shards.ts';
import type { Think } from '../match/rules/bots.ts';
import type { Store } from '../match/store.ts';
import type { BotRunner } from '../match/upkeep/bot-runner.ts';
import type { UnservedPlayers } from './admission/unserved-players.ts';
import type { Delivery } from './delivery/index.ts';
import type { EphemeralReplies } from './ephemeral-replies.ts';
import type { App } from './feature.ts';
import type { Focuses } from './focus.ts';

/** What commands, buttons and chores work with. */
export interface Services extends App, Delivery {
  readonly client: Client;
  readonly shards: Shards;
  readonly settings: Settings;
  readonly bots: BotRunner;
  readonly think: Think;
  readonly ephemeralReplies: EphemeralReplies;
  readonly focuses: Focuses;
  readonly unservedPlayers: UnservedPlayers;
  readonly log: Log;
  /** Aborted when the bot stops. */
  readonly signal: AbortSignal;
}

/** For what a feature keeps in memory: it is made when first asked for, once for each running bot. */
export function perBot<State, Key extends Services | Store = Services>(
  make: (services: Key) => State,
): (services: Key) => State {
  const made = new WeakMap<Key, State>();
  return (services) => {
    const state = made.get(services) ?? make(services);
    made.set(services, state);
    return state;
  };
}
