import { channelLink } from 'discord.js';
import { linkTo } from '../../discord/cards/link.ts';
import { escapedName } from '../../discord/cards/names.ts';
import { mentionLine, picturesOf } from '../../discord/cards/parts.ts';
import type { MessageView, Shown } from '../../discord/define-message.ts';
import { defineMessage } from '../../discord/define-message.ts';
import type { CardOptions } from '../../discord/delivery/snapshot.ts';
import { userIdsOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import { withRolePing } from '../schedule/index.ts';
import type { LinkOf } from './cards/lines.ts';
import { closingLines, heading, legendLine, podiumLines, when } from './cards/lines.ts';
import { tournamentNumber, withoutName } from './cards/names.ts';
import { pictureOf } from './cards/picture.ts';
import {
  cardButtons,
  detailsButton,
  joinButton,
  pastRoundCard,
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
const card = ofTournament(({ store, tournament, say }) => ({
  turn: tournament.round,
  pings: tournament.endedAt ? [] : userIdsOf(restingIn(tournament)).slice(0, MOST_PINGED),
  dependents: tournament.endedAt ? undefined : [],
  card(options) {
    const waiting = waitingLine(store, tournament, say);
    return tournamentCard(boardLinks(store), asShown(tournament, options), say, options, waiting);
  },
}));

const tournamentRound = ofTournament(({ store, tournament, message, say }) => {
  const round = tournamentTable(store).roundShownBy(message.id);
  return {
    turn: round,
    card: (options) => pastRoundCard(boardLinks(store), asShown(tournament, options), round, say),
  };
});

/** Pings some of the entrants shortly before the start. A tournament's first one pings the server's role too. */
const tournamentReminder = ofTournament(({ store, tournament, message, say }) => {
  const { id, entrants, state } = tournament;
  const people = userIdsOf(entrants.filter(({ reminderId }) => reminderId === message.id));
  const startsAt = tournament.announcedStart ?? tournament.startsAt;
  const isFirst = store.messages.of('tournamentReminder', id)[0]?.id === message.id;
  return {
    pings: people,
    card({ pings, anonymous }) {
      const title =
        tournament.title && !anonymous ? escapedName(tournament.title) : tournamentNumber(tournament, say);
      const isAsking = String(isAskingWhoIsThere(tournament));
      const card = {
        lines: [
          startsAt
            ? say('tournament.reminder', { title, when: when(startsAt), isAsking })
            : say('tournament.refusal.tooFewHere'),
          mentionLine(people),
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
const tournamentResult = ofTournament(({ tournament, say }) => ({
  pings: userIdsOf(podiumOf(tournament)),
  card(options) {
    const shown = asShown(tournament, options);
    const picture = pictureOf(shown, shown.round, 0);
    return {
      lines: [
        heading(shown, say),
        ...podiumLines(shown, say),
        mentionLine(options.pings),
        ...closingLines(shown, say),
        legendLine(shown, picture, [], say),
      ],
      pictures: picturesOf(options, () => picture.draw(say)),
      rows: cardButtons(shown, say),
      pings: options.pings,
    };
  },
}));

export const messages = { tournament: card, tournamentRound, tournamentReminder, tournamentResult };

export function boardLinks(store: Store): LinkOf {
  return ({ matchId, result }) => {
    const board = matchId === null ? undefined : store.messages.of('match', matchId)[0];
    if (!board?.messageId) return undefined;
    if (!result) return linkTo(board);
    // A result may yet get a new message, by a ping.
    return board.parentChannelId ? channelLink(board.channelId, board.serverId ?? '@me') : undefined;
  };
}

/** A tournament that cannot be read has only that to say. */
function ofTournament(show: (view: MessageView & { tournament: Tournament }) => Shown) {
  return defineMessage((view) => {
    const { store, message, say } = view;
    const tournament = tournamentTable(store).find(message.subjectId);
    const title = tournamentNumber({ id: message.subjectId }, say);
    if (tournament) return { title, ...show({ ...view, tournament }) };
    return { title, turn: 0, card: () => ({ lines: [`**${title}** · ${say('tournament.setAside')}`] }) };
  });
}

function asShown(tournament: Tournament, { anonymous }: CardOptions): Tournament {
  return anonymous
    ? { ...tournament, title: null, entrants: tournament.entrants.map(withoutName) }
    : tournament;
}
