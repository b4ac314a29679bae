import { subtext, userMention } from 'discord.js';
import { button, type Card } from '../../../discord/cards/card.ts';
import { linkTo } from '../../../discord/cards/link.ts';
import { isKnownTo, personName } from '../../../discord/cards/names.ts';
import { successButton } from '../../../discord/cards/parts.ts';
import { calledOffLine } from '../../../discord/cards/result.ts';
import { relativeTime } from '../../../discord/cards/time.ts';
import { matchTitle } from '../../../discord/cards/title.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import { hasTeams, hostOf, isChallenge, playerOf } from '../../../match/rules/players.ts';
import { deadlineOf } from '../../../match/rules/time-control.ts';
import type { LiveMessage } from '../../../messages/live-message.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { Phrase } from '../../../text/phrase.ts';
import { customId } from './ids.ts';

const SEAT_SIGNS = { person: '✅', invited: '⏳', empty: '🪑', bot: '🤖', forgotten: '👤' };

const kindOf = (match: Match) => (isChallenge(match) ? 'challenge' : 'lobby');

const joinButton = (match: Match, say: Say) =>
  successButton(customId('join', match), say(`button.${kindOf(match)}.join`));

/** The message of a lobby or a challenge, open or called off. */
export function lobbyCard(match: Match, say: Say, options: { pingsInvited: boolean; notice?: Phrase }): Card {
  const kind = kindOf(match);
  const heading = `**${say(match.rules.name)}** · ${say(match.origin === 'rematch' ? 'button.rematch' : `gathering.${kind}`)}`;
  const seats = match.players
    .toSorted((a, b) => a.team - b.team)
    .map((player) => seatLine(match, player, say));
  if (match.callOffReason) return { lines: [`${heading} · ${calledOffLine(match, say)}`, ...seats] };

  const invited = match.players
    .filter((player) => isKnownTo(player, say))
    .flatMap(({ kind, userId }) => (kind === 'invited' && userId) || []);
  const when = relativeTime(deadlineOf(match, Date.now()));
  return {
    lines: [
      `${heading} · ${say(`pace.${match.pace}`)}`,
      options.notice && say(options.notice),
      ...seats,
      invited.length > 0 && say('gathering.invited', { people: invited.map(userMention) }),
      subtext(say(`gathering.${kind}.footer`, { when })),
    ],
    rows: [
      [
        joinButton(match, say),
        button(customId('leave', match), { label: say(`button.${kind}.leave`) }),
        ...(kind === 'lobby' ? [button(customId('start', match), { label: say('button.start') })] : []),
      ],
    ],
    pings: options.pingsInvited ? invited : [],
  };
}

function seatLine(match: Match, player: Player, say: Say): string {
  const team = hasTeams(match) ? `${say('board.team', { team: player.team + 1 })} · ` : '';
  const isHost = !match.endedAt && !isChallenge(match) && player === hostOf(match);
  const host = isHost ? ` · ${say('gathering.host')}` : '';
  return `${team}${match.endedAt ? '•' : SEAT_SIGNS[player.kind]} ${personName(match, player, say)}${host}`;
}

/** For someone who has asked for a lobby or a challenge that is open already. */
export function offerCard(match: Match, board: LiveMessage | undefined, userId: string, say: Say): Card {
  const kind = kindOf(match);
  const isIn = playerOf(match, userId)?.kind === 'person';
  const values = {
    title: matchTitle(match, say),
    pace: say(`pace.${match.pace}`),
    link: board ? linkTo(board) : '',
  };
  const leave = button(customId('leave', match), {
    label: say(isIn ? 'button.withdraw' : 'button.challenge.leave'),
  });
  const another = button(customId('lobbyLike', match), { label: say('button.ownLobby') });
  return {
    lines: [say(isIn ? 'gathering.yoursIsOpen' : `gathering.${kind}.isOpen`, values)],
    rows: [isIn ? [leave] : [joinButton(match, say), kind === 'lobby' ? another : leave]],
  };
}
