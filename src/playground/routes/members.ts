import { PermissionFlagsBits as Can } from 'discord.js';
import { z } from 'zod';
import { ApiError, checked } from '../api/errors.ts';
import type { Handler, Routes } from '../api/request.ts';
import { snowflake } from '../schemas/fields.ts';
import { BOT, type Server, type User } from '../world/model.ts';
import { channelPayload, memberPayload, userPayload } from '../world/payloads.ts';
import { isMember, rolesOf, serverPermissions } from '../world/permissions.ts';
import type { World } from '../world/world.ts';

const newDirectChannel = z.object({ recipient_id: snowflake });

/** Servers, their members and roles, and opening a direct message. */
export function memberRoutes(world: World): Routes {
  function reachServer(id: string): Server {
    const server = world.servers.get(id);
    if (!server || !isMember(server, BOT)) throw new ApiError(10004);
    return server;
  }

  function reachUser(id: string): User {
    const user = world.user(id);
    if (!user) throw new ApiError(10013);
    return user;
  }

  function reachMember(server: Server, id: string): User {
    const user = reachUser(id);
    if (!isMember(server, user)) throw new ApiError(10007);
    return user;
  }

  const setRole =
    (isHeld: boolean): Handler =>
    (_, serverId, userId, roleId) => {
      const server = reachServer(serverId);
      const role = server.roles.get(roleId);
      if (!role || role === server.everyone) throw new ApiError(10011);
      const user = reachMember(server, userId);
      const mayManage =
        serverPermissions(server, BOT) & Can.ManageRoles && !server.members.get(BOT)?.timedOutUntil;
      const isBelowBot = rolesOf(server, BOT).some(({ position }) => position > role.position);
      if (!mayManage || !isBelowBot || role.managed) throw new ApiError(50013);
      world.members.setRole(server, user, role, isHeld);
      return undefined;
    };

  return {
    'GET /guilds/*/members/*': (_, serverId, userId) => {
      const server = reachServer(serverId);
      return memberPayload(server, reachMember(server, userId));
    },

    'PUT /guilds/*/members/*/roles/*': setRole(true),

    'DELETE /guilds/*/members/*/roles/*': setRole(false),

    'GET /users/*': (_, id) => userPayload(id === '@me' ? BOT : reachUser(id)),

    // It opens even if the user takes no direct messages: only sending tells.
    'POST /users/@me/channels': ({ body }) => {
      const user = world.users.get(checked(newDirectChannel, body).recipient_id);
      if (!user) throw new ApiError(50033);
      return channelPayload(world.directChannel(user));
    },
  };
}
