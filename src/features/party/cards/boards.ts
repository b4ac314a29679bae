// A round's boards: the show that everyone watches, and each player's close-up.

import { subtext } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { button, type Card, type Line, type Picture } from '../../../discord/cards/card.ts';
import { dotted, MEDALS, picturesOf, wordsInstead } from '../../../discord/cards/parts.ts';
import { boardPicture } from '../../../discord/cards/scene.ts';
import { relativeTime } from '../../../discord/cards/time.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { BoardView } from '../../../discord/feature.ts';
import { perBot } from '../../../discord/services.ts';
import { at } from '../../../lib/at.ts';
import { MINUTE } from '../../../lib/durations.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import { playerOf } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import { withNames } from '../../../text/phrase.ts';
import { ownOrderLine, padOf, playId } from '../../play/index.ts';
import { peopleOnField } from '../running/seats.ts';
import { standingsOf } from '../running/standings.ts';
import { type Party, partyTable } from '../store/parties.ts';
import { againButton, endButton, namesIn, playButton, titleOf } from './parts.ts';

interface RoundView extends BoardView {
  readonly party: Party;
  readonly names: ReturnType<typeof namesIn>;
}

/** By party, until its message has had time to be sent. */
export const animationsOf = perBot<LRUCache<number, Buffer>, Store>(
  () => new LRUCache({ max: 20, ttl: 5 * MINUTE, ttlAutopurge: true }),
);

export function roundBoard(shown: BoardView): Card | undefined {
  const { store, match, board, say, options } = shown;
  const party = partyTable(store).ofMatch(match);
  if (!party) return undefined;
  const view = { ...shown, party, names: namesIn(match, say, options) };
  if (!board.userId) return match.endedAt ? lastShow(view) : show(view);
  const player = playerOf(match, board.userId);
  return player && !match.endedAt && match.status.playing[player.seat]
    ? closeUp(view, player)
    : sideline(view);
}

const isCountingDown = ({ turnOpenedAt, endedAt }: Match) => !endedAt && (turnOpenedAt ?? 0) > Date.now();

function heading({ match, party, say }: RoundView): string {
  const { turn, lastTurn: last } = match.status;
  const number = matchNumber(match, say);
  if (match.endedAt)
    return `**${number}** · ${say('party.ended', { reason: match.callOffReason ?? 'finished' })}`;
  if (!isCountingDown(match)) return `**${number} · ${say('board.turn', { turn, last })}**`;
  const when = relativeTime(match.turnOpenedAt ?? 0);
  return `**${number}** · ${say('party.countdown', { round: party.round, when })}`;
}

function show(view: RoundView): Card {
  const { store, match, party, say, options } = view;
  const { round, rounds } = party;
  const crowd = { people: peopleOnField(match).length, waiting: partyTable(store).lineOf(party.id).length };
  const about = [
    titleOf(party, options),
    rounds > 1 && say('party.round', { round, rounds }),
    say('party.crowd', crowd),
  ];
  return {
    lines: [
      heading(view),
      options.notice && say(options.notice),
      subtext(dotted(...about)),
      ...(match.turn > 1 ? [topOfRound(view), news(view)] : beforeRound(view)),
      !isCountingDown(match) && subtext(clock(view)),
      ...wordsInstead(options, match, say),
    ],
    pictures: picturesOf(options, () => field(view)),
    rows: [
      [
        playButton(party, say),
        button(playId('matchHelp', match), { label: say('party.button.rules') }),
        endButton(party, say),
      ],
    ],
  };
}

/** How to play; or who won the last round, and who leads the party. */
function beforeRound(view: RoundView): Line[] {
  const { store, party, say, options } = view;
  const rounds = partyTable(store).roundsOf(party.id);
  const last = rounds.at(-2);
  if (!last) return [say('party.pitch')];
  const keys = standingsOf([last]).flatMap(({ key, rank }) => (rank === 1 ? key : []));
  // With the shapes that they have in the new round, as in the table below.
  const winners = standingsOf(rounds)
    .filter(({ key }) => keys.includes(key))
    .slice(0, MEDALS.length)
    .map(({ match, player }) => namesIn(match, say, options).short(player));
  const won = say('party.roundWon', { winners, count: keys.length, round: party.round - 1 });
  return [won, ...leaders(view, rounds)];
}

const topOf = (rounds: readonly Match[]) =>
  standingsOf(rounds)
    .slice(0, MEDALS.length)
    .filter(({ points }) => points > 0);

function leaders({ say, options }: RoundView, rounds: readonly Match[]): string[] {
  return topOf(rounds).map(({ match, player, points, rank }) => {
    return `${MEDALS[rank - 1]} ${namesIn(match, say, options).full(player)} · **${points}**`;
  });
}

/** In one line, since the picture names them. */
function topOfRound({ match, names }: RoundView): string | false {
  const top = topOf([match]).map(
    ({ player, points, rank }) => `${MEDALS[rank - 1]} ${names.marks[player.seat]} **${points}**`,
  );
  return top.length > 0 && top.join(' · ');
}

/** The best thing that has just happened. */
function news({ match, names, say }: RoundView): string {
  const [best] = match.rules.describeEvents(match.lastEvents);
  return best
    ? say(withNames(best, match.players.map(names.short)))
    : say('party.quiet', { pick: match.turn % 3 });
}

function clock({ match, say }: RoundView): string {
  const { turn, lastTurn } = match.status;
  return say('party.clock', { left: lastTurn - turn, when: relativeTime(match.deadline ?? 0) });
}

/** The podium is a message of its own, so that it comes below the close-ups. */
function lastShow(view: RoundView): Card {
  const { store, match, party, say } = view;
  const gif = animationsOf(store).get(party.id);
  const hasPodium = store.messages.of('partyResult', party.id).length > 0;
  const picture = () =>
    gif ? { name: 'replay.gif', data: gif, alt: say('party.animationAlt') } : field(view);
  return {
    lines: [heading(view), match.turn > 1 && hasPodium && news(view)],
    pictures: hasPodium ? picturesOf(view.options, picture) : [],
    rows: [hasPodium ? [] : [againButton(party, say)]],
  };
}

/** On a small phone, four short lines fit above the picture and the pad. */
function closeUp(view: RoundView, player: Player): Card {
  const { match, party, say, options } = view;
  const { seat, armed, missedTurns, excusedTurn } = player;
  const isNew = excusedTurn === match.turn && (party.round === 1 || match.turn > 1);
  const hasTapped = !!(armed || match.orders[seat]);
  const prompt = say(missedTurns > 0 ? 'party.missed' : 'party.yourMove', {
    when: relativeTime(match.deadline ?? 0),
    kit: match.rules.describeSeat(match.view, seat),
  });
  return {
    lines: [
      heading(view),
      options.notice && say(options.notice),
      ownNews(view, player) || (match.turn === 1 && ownTotal(view)) || ownStanding(view, player),
      isNew && !hasTapped && subtext(say('party.controls')),
      hasTapped && ownOrderLine({ match, player }, say),
      subtext(hasTapped ? clock(view) : prompt),
      ...wordsInstead(options, match, say, seat),
    ],
    pictures: picturesOf(options, () => field(view, player)),
    rows: padOf(match, player),
  };
}

function ownNews({ match, names, say }: RoundView, { seat }: Player): string | false {
  const hits = match.rules.hitsIn(match.lastEvents);
  const about = ([first = seat, ...others]: readonly number[]) => ({
    who: names.short(at(match.players, first)),
    others: others.length,
  });
  const victims = hits.filter(({ by }) => by.includes(seat)).map((hit) => hit.seat);
  const taken = hits.find((hit) => hit.seat === seat);
  if (taken && victims.length > 0) return say('party.traded', { count: victims.length });
  if (taken) return taken.by.length > 0 ? say('party.hitYou', about(taken.by)) : say('party.ownGoal');
  return victims.length > 0 && say('party.youHit', about(victims));
}

function ownStanding({ match: { status }, names, say }: RoundView, player: Player): string {
  const points = at(status.scores, player.seat);
  const rank = status.scores.filter((other) => other > points).length + 1;
  return `${names.full(player)} · ${say('party.place', { points, rank })}`;
}

/** Their place in the whole party, once they have played a round of it. */
function ownTotal({ store, party, board, say }: RoundView): string | false {
  const played = partyTable(store)
    .roundsOf(party.id)
    .filter(({ endedAt }) => endedAt);
  const own = standingsOf(played).find(({ key }) => key === board.userId);
  return !!own && say('party.total', { place: say('party.place', { points: own.points, rank: own.rank }) });
}

/** For someone who has stepped out, and for everyone at the end. */
function sideline(view: RoundView): Card {
  const { match, party, say } = view;
  if (match.endedAt && party.state === 'over')
    return { lines: [heading(view), ownTotal(view)], rows: [[againButton(party, say)]] };
  // It rests while they are out, so it names no turn.
  return {
    lines: [`**${matchNumber(match, say)}** · ${say('party.steppedOut')}`],
    rows: [[playButton(party, say)]],
  };
}

function field({ match, names, say }: RoundView, player?: Player): Picture {
  const { rules, view, lastEvents: events } = match;
  const own = player && {
    focus: player.seat,
    viewer: { seat: player.seat, armed: player.armed ?? undefined },
  };
  const scene = { view, events, marks: names.marks, names: match.players.map(names.plain), ...own };
  return boardPicture(rules, scene, say);
}
