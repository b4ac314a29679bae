import { unpause } from '../../match/deadlines.ts';
import { type Refusal, refuse } from '../../match/refusal.ts';
import type { Match } from '../../store/records.ts';
import { missingForBoard, permissionNames } from '../permissions.ts';
import type { Handler, Visit } from '../visit.ts';

/** Turns a handler of a match into one of its id, which must be that of a match in this server. */
export function onMatch<Values extends unknown[]>(
  handler: Handler<[Match, ...Values]>,
): Handler<[number, ...Values]> {
  return async (visit, matchId, ...values) => {
    const match = visit.store.matches.find(matchId);
    if (match?.serverId !== visit.interaction.guildId) return refuse('refusal.noSuchMatch');
    visit.turnTo(match);
    return handler(visit, match, ...values);
  };
}

/** What the bot lacks to keep a board where this visit comes from. */
export function missingHere({ interaction }: Visit) {
  return missingForBoard(interaction.appPermissions, interaction.channel?.isThread() ?? false);
}

export function isShownHere({ store, interaction }: Visit, match: Match): boolean {
  return store.boards.get(match.id).channelId === interaction.channelId;
}

/** Pauses an open match whose board the bot may no longer show, and resumes one that it may show again. */
export function checkBoardAllowed(visit: Visit, match: Match): Refusal | undefined {
  const { store, services } = visit;
  if (match.endedAt || !isShownHere(visit, match)) return undefined;
  const missing = missingHere(visit);
  if (missing.length === 0) return void unpause(store, match.id);
  services.publisher.pauseForPermission(match.id);
  return refuse('board.paused', { permissions: permissionNames(missing) });
}
