import { userMention } from 'discord.js';
import type { Card } from '../../discord/cards/card.ts';
import { speakOn } from '../../discord/cards/language.ts';
import { linkTo } from '../../discord/cards/link.ts';
import type { CardOptions, Snapshot } from '../../discord/delivery/snapshot.ts';
import type { App, BoardView } from '../../discord/feature.ts';
import { userIdsOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import { cardButtons, detailsButton, picturesFor, tournamentCard } from './cards/card.ts';
import type { LinkOf } from './cards/lines.ts';
import { closingLines, heading, legendLine, podiumLines, when } from './cards/lines.ts';
import { withTournament } from './cards/match.ts';
import { tournamentNumber, withoutName } from './cards/names.ts';
import { pictureOf } from './cards/picture.ts';
import { podiumOf } from './rules/entrants.ts';
import type { Tournament } from './rules/tournament.ts';
import { tournamentTable } from './store.ts';

/** A tournament's card: who is in, then each round, then the podium. */
const card = ofTournament(({ store, tournament, common }) => ({
  ...common,
  turn: tournament.round,
  pings: [],
  dependents: tournament.endedAt ? undefined : [],
  card: (options) => tournamentCard(boardLinks(store), asShown(tournament, options), common.say, options),
}));

/** Pings some of the entrants, shortly before the start. */
const tournamentReminder = ofTournament(({ tournament, common, pingOnce }) => {
  const { entrants, startsAt } = tournament;
  const people = userIdsOf(entrants.filter(({ reminderId }) => reminderId === common.message.id));
  const values = { title: common.title, when: when(startsAt ?? 0) };
  return {
    ...common,
    ...pingOnce(people),
    card: ({ pings }) => ({
      lines: [common.say('tournament.reminder', values), people.map(userMention).join(' ')],
      // A link to the card would break when that is posted again.
      rows: [[detailsButton(tournament, common.say)]],
      pings,
    }),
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

export const messages = { tournament: card, tournamentReminder, tournamentResult };

export function decorateBoard(card: Card, { store, match, say }: BoardView): Card {
  if (match.origin !== 'tournament') return card;
  const pairing = tournamentTable(store).pairingOfMatch(match.id);
  if (!pairing) return { ...card, lines: [...card.lines, say('tournament.playedAgain')] };
  const tournament = tournamentTable(store).summaryOf(pairing.tournamentId);
  return tournament ? withTournament(card, tournament, pairing, match, say) : card;
}

export function boardLinks(store: Store): LinkOf {
  return ({ matchId }) => {
    const board = matchId === null ? undefined : store.messages.of('match', matchId)[0];
    return board?.messageId ? linkTo(board) : undefined;
  };
}

interface Parts {
  readonly store: Store;
  readonly tournament: Tournament;
  readonly common: Pick<Snapshot, 'message' | 'say' | 'title'>;
  pingOnce(people: string[]): Pick<Snapshot, 'turn' | 'pings'>;
}

/** A tournament that cannot be read has only that to say. */
function ofTournament(snapshot: (parts: Parts) => Snapshot) {
  return ({ store }: App, message: LiveMessage): Snapshot => {
    const tournament = tournamentTable(store).find(message.subjectId);
    const server = store.servers.get(message.serverId);
    const say = speakOn(message, server);
    const common = { message, say, title: tournamentNumber({ id: message.subjectId }, say) };
    const pingOnce = (people: string[]) => ({
      turn: 1,
      pings: server.pings && message.pingedTurn < 1 ? people : [],
    });
    if (tournament) return snapshot({ store, tournament, common, pingOnce });
    const lines = [`**${common.title}** · ${say('tournament.setAside')}`];
    return { ...common, turn: 0, pings: [], card: () => ({ lines }) };
  };
}

function asShown(tournament: Tournament, { anonymous }: CardOptions): Tournament {
  return anonymous ? { ...tournament, entrants: tournament.entrants.map(withoutName) } : tournament;
}
