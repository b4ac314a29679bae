import { boardOf } from '../match/boards.ts';
import type { Match } from '../match/rules/match.ts';
import type { Seated } from '../match/rules/players.ts';
import { playerOf, seatedIn } from '../match/rules/players.ts';
import type { Store } from '../match/store.ts';
import type { LiveMessage } from '../messages/live-message.ts';
import { isRefusal } from '../text/refusal.ts';

/** Older boards have long scrolled out of sight. */
const BOARDS_IN_SIGHT = 20;

/** Where a person has typed a command. */
export interface CommandOrigin {
  readonly userId: string;
  readonly serverId: string | null;
  readonly channelId: string;
  /** What they last used there, and the id of that interaction. Discord's ids grow with time. */
  readonly focus?: { readonly matchId: number; readonly id: string; readonly wasOver?: boolean };
}

/**
 * What a person has in front of them: of their matches in this channel and its threads, and their practice, the one
 * that they used or that was posted last. For someone with none there, the channel's last match. For a replay or a
 * review, anyone's result counts as their own matches do.
 */
export function targetOf(
  store: Store,
  { userId, serverId, channelId, focus }: CommandOrigin,
  { anyResult = false } = {},
): Match | undefined {
  const postedAt = ({ messageId }: LiveMessage) => BigInt(messageId ?? 0);
  const boards = store.messages
    .latestIn(serverId, channelId, BOARDS_IN_SIGHT)
    .filter(({ kind, lost, folded }) => (kind === 'match' || kind === 'threadStarter') && !lost && !folded)
    .sort((a, b) => Number(postedAt(b) - postedAt(a)));
  const counts = (match?: Match) =>
    match && (playerOf(match, userId) || (anyResult && match.state === 'finished'));
  const own = boards.find(({ subjectId }) => counts(store.matches.find(subjectId)));
  // A look at an old result takes no orders away from a newer board.
  const mayLead = anyResult || !focus?.wasOver;
  const focused = focus && store.matches.find(focus.matchId);
  // A board that has passed on to a further round is no newer a post than it was.
  const ownSince = (own && store.matches.find(own.subjectId)?.createdAt) ?? 0;
  const isSucceeded = !anyResult && !!focused?.endedAt && ownSince >= focused.endedAt;
  if (focus && (!own || (mayLead && !isSucceeded && BigInt(focus.id) > postedAt(own)))) return focused;
  const board = own ?? boards[0];
  return board && store.matches.find(board.subjectId);
}

export interface Meant {
  /** The matches that the person is playing from this server, and that the command could mean. Newest first. */
  readonly matches: Seated[];
  /** Whether the command has to reach past what is in front of them. */
  readonly isOutOfSight: boolean;
  /** The one of them that is in front, if any. */
  readonly front?: Match;
}

export function matchesMeant(store: Store, origin: CommandOrigin): Meant {
  const { userId, serverId } = origin;
  const open = store.matches.openFor(userId, { withPractice: true });
  const front = open.length > 0 ? targetOf(store, origin) : undefined;
  const playing = open
    .map((match) => seatedIn(match, userId))
    .filter((seated): seated is Seated => !isRefusal(seated))
    .filter(({ match, player }) =>
      match.isPractice ? match.id === front?.id : player.serverId === serverId,
    );
  const inFront = playing.find(({ match }) => match.id === front?.id);
  if (!inFront) return { matches: playing, isOutOfSight: true };
  // Two boards in one channel can be on the screen together, until their player turns to one of them.
  const isChosen = origin.focus?.matchId === inFront.match.id;
  const channelOf = ({ player }: Seated) => boardOf(store, player)?.channelId;
  const beside = playing.filter(
    (seated) => seated === inFront || (!isChosen && channelOf(seated) === origin.channelId),
  );
  return { matches: beside, isOutOfSight: false, front: inFront.match };
}

/** An order is meant for a match that is waiting for one, if there is such a match. */
export function preferringDue(matches: Seated[]): Seated[] {
  const due = matches.filter(({ match, player }) => match.orders[player.seat] === undefined);
  return due.length > 0 ? due : matches;
}
