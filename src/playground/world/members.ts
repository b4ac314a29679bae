import { PermissionsBitField, type PermissionsString } from 'discord.js';
import { DAY } from '../../lib/durations.ts';
import { BOT, type Member, type Role, type Server, type User } from './model.ts';
import { memberPayload, rolePayload } from './payloads.ts';
import type { World } from './world.ts';

const BOT_ROLE_POSITION = 10;

interface RoleTraits {
  permissions?: PermissionsString[];
  mentionable?: boolean;
  /** Puts it above the bot's own role, out of the bot's reach. */
  aboveBot?: boolean;
}

/** Who is in a server, and with which roles. */
export class Members {
  private rolesMade = 0n;

  constructor(private readonly world: World) {}

  /** The time-out lasts until it is lifted. */
  timeOut(server: Server, user: User, isOn = true): void {
    this.change(server, user, { timedOutUntil: isOn ? this.world.now() + DAY : undefined });
  }

  /** Whoever leaves or is banned loses their roles. The bot is not told. */
  remove(server: Server, user: User): void {
    this.change(server, user, { gone: true, roles: [] });
  }

  rejoin(server: Server, user: User): void {
    this.change(server, user, { gone: false });
  }

  addRole(server: Server, name: string, traits: RoleTraits = {}): Role {
    return this.announceRole(server, 'GUILD_ROLE_CREATE', {
      id: this.newRoleId(server),
      name,
      permissions: PermissionsBitField.resolve(traits.permissions ?? []),
      position: traits.aboveBot ? BOT_ROLE_POSITION + 1 : 1,
      mentionable: traits.mentionable ?? false,
      managed: false,
    });
  }

  deleteRole(server: Server, role: Role): void {
    server.roles.delete(role.id);
    for (const member of server.members.values()) member.roles = member.roles.filter((it) => it !== role);
    this.world.announce(server, 'GUILD_ROLE_DELETE', { guild_id: server.id, role_id: role.id });
  }

  setRole(server: Server, user: User, role: Role, isHeld = true): void {
    const others = (server.members.get(user)?.roles ?? []).filter((it) => it !== role);
    this.change(server, user, { roles: isHeld ? [...others, role] : others });
  }

  /** Sets all that the bot's own role adds to what @everyone may do. */
  grantBot(server: Server, permissions: PermissionsString[]): void {
    const old = [...server.roles.values()].find(({ managed }) => managed);
    const role = old ?? {
      id: this.newRoleId(server),
      name: BOT.name,
      permissions: 0n,
      position: BOT_ROLE_POSITION,
      mentionable: false,
      managed: true,
    };
    role.permissions = PermissionsBitField.resolve(permissions);
    this.announceRole(server, old ? 'GUILD_ROLE_UPDATE' : 'GUILD_ROLE_CREATE', role);
    if (!old) this.setRole(server, BOT, role);
  }

  /** The nth role has the same id on each start. */
  private newRoleId({ managers }: Server): string {
    return String(BigInt(managers.id) - ++this.rolesMade);
  }

  private announceRole(server: Server, event: string, role: Role): Role {
    server.roles.set(role.id, role);
    this.world.announce(server, event, { guild_id: server.id, role: rolePayload(role) });
    return role;
  }

  /** Without the privileged members intent, the bot hears only of its own membership. */
  private change(server: Server, user: User, change: Partial<Member>): void {
    server.members.set(user, { roles: [], ...server.members.get(user), ...change });
    if (user === BOT)
      this.world.announce(server, 'GUILD_MEMBER_UPDATE', {
        guild_id: server.id,
        ...memberPayload(server, BOT),
      });
    else this.world.emit('change');
  }
}
