import { channelLink, userMention } from 'discord.js';
import type { Card } from '../../discord/cards/card.ts';
import { speakOn } from '../../discord/cards/language.ts';
import { linkTo } from '../../discord/cards/link.ts';
import { escapedName } from '../../discord/cards/names.ts';
import type { CardOptions, Snapshot } from '../../discord/delivery/snapshot.ts';
import type { App, BoardView } from '../../discord/feature.ts';
import { userIdsOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import { withRolePing } from '../schedule/index.ts';
import type { LinkOf } from './cards/lines.ts';
import { closingLines, heading, legendLine, podiumLines, when } from './cards/lines.ts';
import { withTournament } from './cards/match-board.ts';
import { tournamentNumber, withoutName } from './cards/names.ts';
import { pictureOf } from './cards/picture.ts';
import {
  cardButtons,
  detailsButton,
  joinButton,
  pastRoundCard,
  picturesFor,
  tournamentCard,
} from './cards/public-card.ts';
import { waitingLine } from './cards/waiting.ts';
import { isAskingWhoIsThere, podiumOf } from './rules/entrants.ts';
import { restingIn } from './rules/pairings.ts';
import type { Tournament } from './rules/tournament.ts';
import { tournamentTable } from './store/tournaments.ts';

/** Mentions must leave the card room for its pairings. */
const MOST_PINGED = 30;

/** A tournament's card: who is in, then the present round, then the podium. It pings those who have a bye. */
const card = ofTournament(({ store, tournament, common, pingOnce }) => ({
  ...common,
  ...pingOnce(
    tournament.endedAt ? [] : userIdsOf(restingIn(tournament)).slice(0, MOST_PINGED),
    tournament.round,
  ),
  dependents: tournament.endedAt ? undefined : [],
  card(options) {
    const waiting = waitingLine(store, tournament, common.say);
    return tournamentCard(boardLinks(store), asShown(tournament, options), common.say, options, waiting);
  },
}));

const tournamentRound = ofTournament(({ store, tournament, common }) => {
  const round = tournamentTable(store).roundShownBy(common.message.id);
  return {
    ...common,
    turn: round,
    pings: [],
    card: (options) => pastRoundCard(boardLinks(store), asShown(tournament, options), round, common.say),
  };
});

/** Pings some of the entrants shortly before the start. A tournament's first one pings the server's role too. */
const tournamentReminder = ofTournament(({ store, tournament, common, pingOnce }) => {
  const { message, say } = common;
  const { id, entrants, state } = tournament;
  const people = userIdsOf(entrants.filter(({ reminderId }) => reminderId === message.id));
  const startsAt = tournament.announcedStart ?? tournament.startsAt;
  const isFirst = store.messages.of('tournamentReminder', id)[0]?.id === message.id;
  return {
    ...common,
    ...pingOnce(people),
    card({ pings, anonymous }) {
      const title = tournament.title && !anonymous ? escapedName(tournament.title) : common.title;
      const isAsking = String(isAskingWhoIsThere(tournament));
      const card = {
        lines: [
          startsAt
            ? say('tournament.reminder', { title, when: when(startsAt), isAsking })
            : say('tournament.refusal.tooFewHere'),
          people.length > 0 && people.map(userMention).join(' '),
        ],
        // A link to the card would break when that is posted again.
        rows: [[...(state === 'open' ? [joinButton(tournament, say)] : []), detailsButton(tournament, say)]],
        pings,
      };
      return isFirst ? withRolePing(card, store, message) : card;
    },
  };
});

/** A tournament's last message. */
const tournamentResult = ofTournament(({ tournament, common, pingOnce }) => {
  const { say } = common;
  return {
    ...common,
    ...pingOnce(userIdsOf(podiumOf(tournament))),
    card(options) {
      const shown = asShown(tournament, options);
      const picture = pictureOf(shown, shown.round, 0);
      const { pings = [] } = options;
      return {
        lines: [
          heading(shown, say),
          ...podiumLines(shown, say),
          pings.length > 0 && pings.map(userMention).join(' '),
          ...closingLines(shown, say),
          legendLine(shown, picture, [], say),
        ],
        pictures: picturesFor(picture, options, say),
        rows: cardButtons(shown, say),
        pings,
      };
    },
  };
});

export const messages = { tournament: card, tournamentRound, tournamentReminder, tournamentResult };

export function decorateBoard(card: Card, { store, match, say }: BoardView): Card {
  if (match.origin !== 'tournament') return card;
  const pairing = tournamentTable(store).pairingOfMatch(match.id);
  if (!pairing) return { ...card, lines: [...card.lines, say('tournament.playedAgain')] };
  const tournament = tournamentTable(store).summaryOf(pairing.tournamentId);
  if (!tournament) return card;
  const isEarly = !!match.endedAt && pairing.round === tournament.round;
  const waiting = isEarly && waitingLine(store, tournamentTable(store).get(tournament.id), say);
  return withTournament(card, tournament, pairing, match, say, waiting);
}

export function boardLinks(store: Store): LinkOf {
  return ({ matchId, result }) => {
    const board = matchId === null ? undefined : store.messages.of('match', matchId)[0];
    if (!board?.messageId) return undefined;
    if (!result) return linkTo(board);
    // A result may yet get a new message, by a ping.
    return board.parentChannelId ? channelLink(board.channelId, board.serverId ?? '@me') : undefined;
  };
}

interface Parts {
  readonly store: Store;
  readonly tournament: Tournament;
  readonly common: Pick<Snapshot, 'message' | 'say' | 'title'>;
  pingOnce(people: string[], turn?: number): Pick<Snapshot, 'turn' | 'pings'>;
}

/** A tournament that cannot be read has only that to say. */
function ofTournament(snapshot: (parts: Parts) => Snapshot) {
  return ({ store }: App, message: LiveMessage): Snapshot => {
    const tournament = tournamentTable(store).find(message.subjectId);
    const server = store.servers.get(message.serverId);
    const say = speakOn(message, server);
    const common = { message, say, title: tournamentNumber({ id: message.subjectId }, say) };
    const pingOnce = (people: string[], turn = 1) => ({
      turn,
      pings: server.pings && message.pingedTurn < turn ? people : [],
    });
    if (tournament) return snapshot({ store, tournament, common, pingOnce });
    const lines = [`**${common.title}** · ${say('tournament.setAside')}`];
    return { ...common, turn: 0, pings: [], card: () => ({ lines }) };
  };
}

function asShown(tournament: Tournament, { anonymous }: CardOptions): Tournament {
  return anonymous
    ? { ...tournament, title: null, entrants: tournament.entrants.map(withoutName) }
    : tournament;
}
