import { SEAT_EMOJI, TEAM_EMOJI } from '../../drawing/kit/seats.ts';
import type { Seat, Status } from '../../games/kit/game.ts';
import { at } from '../../lib/at.ts';
import { isFeatures, type Match, type Player } from '../../match/rules/match.ts';
import { hasTeams, playerOf } from '../../match/rules/players.ts';
import { aliasPhrase } from '../../text/alias.ts';
import type { Say } from '../../text/catalogue.ts';
import { escapeAll } from './card.ts';
import { marksOf } from './marks.ts';

const INVISIBLE_CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name for where Discord reads no markup. One written right to left is fenced in, or it would flip its line. */
export function plainName(name: string): string {
  const visible = name.replace(INVISIBLE_CONTROLS, '').trim() || '?';
  return RIGHT_TO_LEFT.test(visible) ? `\u2068${visible}\u2069` : visible;
}

/** A name for a message. */
export function escapedName(name: string): string {
  return escapeAll(plainName(name));
}

/** Whether those who will read this may learn who a player is: only the player's own server may, and the player. */
export function isKnownTo({ userId, serverId, homeName }: Player, { audience }: Say): boolean {
  if (!audience) return homeName === null;
  return (!!userId && userId === audience.userId) || (!!serverId && serverId === audience.serverId);
}

/** A world rating or rank would tell whose an alias is, so it stands beside a name only for that person's own eyes. */
export function isOnlyReader({ userId }: Player, { audience }: Say): boolean {
  return userId === audience?.userId && !audience.isOverheard;
}

export function nameOf(match: Match, player: Player, say: Say, asText = escapedName): string {
  // A stranger stays one to their opponent, even in a server that the two have in common.
  const reader = say.audience?.userId && playerOf(match, say.audience.userId);
  const isKnown = reader && player.alias !== null ? reader.seat === player.seat : isKnownTo(player, say);
  if (player.userId && !isKnown) {
    if (player.alias !== null) return say(aliasPhrase(player.alias));
    // Whoever played a friend by name would learn their alias by opening that match somewhere else.
    return say('player.elsewhere', { mark: at(marksOf(match), player.seat) });
  }
  if (isFeatures(player.controller)) return botName(player.name, say, asText);
  if (player.name !== null) return asText(player.homeName ?? player.name);
  if (player.kind === 'bot')
    return say('player.bot', {
      level: say(
        `level.${player.controller === 'script' ? match.level : (player.controller ?? match.level)}`,
      ),
    });
  return say(player.kind === 'empty' ? 'player.empty' : 'player.forgotten');
}

/** A bot that a person has named must not pass for a person. */
export function botName(name: string | null, say: Say, asText = escapedName): string {
  return name === null ? say('player.erasedBot') : say('player.namedBot', { name: asText(name) });
}

/** Bots share a name, so where there are several each is told by its mark. */
export function distinctName(match: Match, player: Player, say: Say, asText = escapedName): string {
  const name = nameOf(match, player, say, asText);
  const hasNamesake = match.players.some(
    (other) => other !== player && nameOf(match, other, say, asText) === name,
  );
  return hasNamesake ? `${name} ${at(marksOf(match), player.seat)}` : name;
}

/** For a list in which it matters who each person is, but not which bot is which. */
export function personName(match: Match, player: Player, say: Say, asText = escapedName): string {
  return (player.userId ? distinctName : nameOf)(match, player, say, asText);
}

/** For a list of people who share no board: namesakes are told apart by how their Discord ids end. */
export function nameAmong(
  people: readonly { userId: string; name: string | null }[],
  userId: string,
  name: string,
): string {
  const namesakes = people.filter(
    (other) => other.userId !== userId && other.name !== null && plainName(other.name) === plainName(name),
  );
  if (namesakes.length === 0) return escapedName(name);
  let digits = 4;
  while (digits < userId.length && namesakes.some((other) => other.userId.endsWith(userId.slice(-digits))))
    digits++;
  return `${escapedName(name)} (…${userId.slice(-digits)})`;
}

/** A name after the shape and letter that stand for it on the board. "Player L" has its letter already. */
export function badgedName(match: Match, player: Player, say: Say): string {
  const [mark, name] = [at(marksOf(match), player.seat), nameOf(match, player, say)];
  const lettered =
    name === say('player.elsewhere', { mark })
      ? say('player.elsewhere', { mark: `**${mark}**` })
      : `**${mark}** ${name}`;
  return `${emojiOf(match.status, player.seat)} ${lettered}`;
}

/** The colour and shape that a seat has on the board. */
export function emojiOf({ looks }: Status, seat: Seat): string {
  return at(SEAT_EMOJI, (looks?.[seat] ?? seat) % SEAT_EMOJI.length);
}

export function nameAndScore(match: Match, player: Player, say: Say): string {
  const team = hasTeams(match) ? `${at(TEAM_EMOJI, player.team)} ` : '';
  return `${team}${badgedName(match, player, say)} · **${at(match.status.scores, player.seat)}**`;
}

/** Each person goes by their letter on the board. */
export function withoutNames(match: Match): Match {
  const marks = marksOf(match);
  const players = match.players.map((player) => ({
    ...player,
    homeName: player.homeName && at(marks, player.seat),
    name: player.name && at(marks, player.seat),
  }));
  return { ...match, players };
}
