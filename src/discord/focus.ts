import { LRUCache } from 'lru-cache';
import { RECENT } from '../lib/at-most.ts';
import { HOUR } from '../lib/durations.ts';
import type { CommandOrigin } from './command-target.ts';

type Focus = NonNullable<CommandOrigin['focus']>;

interface Interaction {
  readonly id: string;
  readonly guildId: string | null;
  readonly channelId: string;
  readonly user: { readonly id: string };
}

const keyOf = ({ channelId, user }: Interaction) => `${channelId} ${user.id}`;

/** The match that each person last used in a channel, which is what their next typed command means. */
export class Focuses {
  private readonly latest = new LRUCache<string, Focus>({ ...RECENT, ttl: HOUR });

  set(interaction: Interaction, matchId: number, wasOver = false): void {
    this.latest.set(keyOf(interaction), { matchId, id: interaction.id, wasOver });
  }

  originOf(interaction: Interaction): CommandOrigin {
    const { guildId, channelId, user } = interaction;
    return { userId: user.id, serverId: guildId, channelId, focus: this.latest.get(keyOf(interaction)) };
  }
}
