// What a select offers, and how the choice reaches the bot.
import { ComponentType } from 'discord.js';
import type { Select } from '../schemas/components.ts';
import { BOT, type Channel, type Role, type User } from '../world/model.ts';
import { channelPayload, memberPayload, rolePayload, userPayload } from '../world/payloads.ts';
import { canSee, granted, isMember } from '../world/permissions.ts';
import type { World } from '../world/world.ts';

/** Whom and what a user can name in a channel. */
export interface Mentionables {
  members: User[];
  roles: Role[];
  channels: Channel[];
}

export interface SelectOption {
  label: string;
  value: string;
  description?: string;
  emoji?: string;
  selected: boolean;
}

export function mentionables(world: World, { server, recipients }: Channel, user: User): Mentionables {
  if (recipients) return { members: [...recipients], roles: [], channels: [] };
  return {
    members: [...world.users.values(), BOT].filter((each) => !each.isGuest && isMember(server, each)),
    roles: [...server.roles.values()].filter((role) => role !== server.everyone),
    channels: [...server.channels].filter((each) => canSee(each, user)),
  };
}

export function selectOptions(select: Select, { members, roles, channels }: Mentionables): SelectOption[] {
  if (select.type === ComponentType.StringSelect) {
    return select.options.map(({ emoji, default: selected = false, ...texts }) => ({
      ...texts,
      emoji: emoji?.name,
      selected,
    }));
  }
  const list = (mark: string, all: { id: string; name: string }[]) =>
    all.map(({ id, name }) => ({
      label: mark + name,
      value: id,
      selected: select.default_values.some((each) => each.id === id),
    }));
  if (select.type === ComponentType.UserSelect) return list('', members);
  if (select.type === ComponentType.RoleSelect) return list('', roles);
  const types = select.channel_types;
  return list('#', types?.length ? channels.filter(({ type }) => types.includes(type)) : channels);
}

/** The `resolved` part of an interaction: the objects behind the ids that a user chose. */
export function resolve(world: World, channel: Channel, user: User, ids: string[]): object {
  const { server } = channel;
  const byId = <Item>(find: (id: string) => Item | undefined, payload: (item: Item) => object | undefined) =>
    Object.fromEntries(
      ids.flatMap((id) => {
        const item = find(id);
        return item ? [[id, payload(item)]] : [];
      }),
    );
  return {
    users: byId((id) => world.user(id), userPayload),
    members: byId(
      (id) => world.user(id),
      (member) =>
        channel.recipients || !isMember(server, member)
          ? undefined
          : { ...memberPayload(server, member), permissions: String(granted(channel, member)) },
    ),
    roles: byId((id) => server.roles.get(id), rolePayload),
    // Only a thread comes whole. A channel comes without its overwrites.
    channels: byId(
      (id) => world.channels.get(id),
      (chosen) => ({
        id: chosen.id,
        name: chosen.name,
        type: chosen.type,
        guild_id: server.id,
        ...(chosen.thread && channelPayload(chosen)),
        permissions: String(granted(chosen, user)),
      }),
    ),
  };
}
