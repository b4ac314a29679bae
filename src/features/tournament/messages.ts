import { userMention } from 'discord.js';
import { speakOn } from '../../discord/cards/language.ts';
import type { BoardSubject, CardOptions, Snapshot } from '../../discord/delivery/snapshot.ts';
import { SECOND } from '../../lib/durations.ts';
import { userIdsOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import { cardButtons, detailsButton, picturesFor, tournamentCard } from './cards/card.ts';
import { closingLines, heading, legendLine, podiumLines, when } from './cards/lines.ts';
import { tournamentNumber, withoutName } from './cards/names.ts';
import { pictureOf } from './cards/pictures.ts';
import { restCard } from './running/card-message.ts';
import { followCard } from './running/director.ts';
import { podiumOf } from './running/ending.ts';
import type { Tournament } from './tournament.ts';

/** A large tournament changes all the time. Its card rests between edits, or it would use up its channel's limit. */
const REST_PER_ENTRANT = 0.08 * SECOND;
const LONGEST_REST = 5 * SECOND;

/** A tournament's card: who is in, then each round, then the podium. */
export const tournamentBoard: BoardSubject = {
  follow(store, id) {
    followCard(store, id);
    restCard(store, id, Math.min(REST_PER_ENTRANT * store.tournaments.countEntrants(id), LONGEST_REST));
  },

  snapshot: ofTournament(({ store, tournament, common }) => {
    return {
      ...common,
      stage: tournament.round,
      pings: [],
      dependents: tournament.endedAt ? undefined : [],
      card: (options) => tournamentCard(store, asShown(tournament, options), common.say, options),
    };
  }),
};

/** Pings some of the entrants, shortly before the start. */
export const tournamentReminder: BoardSubject = {
  snapshot: ofTournament(({ board, tournament, common, pingOnce }) => {
    const { id, entrants, startsAt } = tournament;
    const people = userIdsOf(entrants.filter(({ reminderId }) => reminderId === board.id));
    const values = { title: common.title, when: when(startsAt ?? 0) };
    return {
      ...common,
      ...pingOnce(people),
      card: ({ pings }) => ({
        lines: [common.say('tournament.reminder', values), people.map(userMention).join(' ')],
        // A link to the card would break when that is posted again.
        rows: [[detailsButton(id, common.say)]],
        pings,
      }),
    };
  }),
};

/** A tournament's last message. */
export const tournamentResult: BoardSubject = {
  snapshot: ofTournament(({ tournament, common, pingOnce }) => {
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
            legendLine(picture, [], say),
          ],
          pictures: picturesFor(picture, options, say),
          rows: cardButtons(shown, say),
          pings,
        };
      },
    };
  }),
};

/** A tournament that cannot be read has only that to say. */
function ofTournament(snapshot: (parts: ReturnType<typeof read>) => Snapshot): BoardSubject['snapshot'] {
  return (store, board) => {
    if (store.tournaments.summaryOf(board.subjectId)) return snapshot(read(store, board));
    const say = speakOn(board, store.servers.get(board.serverId));
    const title = tournamentNumber({ id: board.subjectId }, say);
    const lines = [`**${title}** · ${say('tournament.setAside')}`];
    return { board, say, title, stage: 0, pings: [], card: () => ({ lines }) };
  };
}

function read(store: Store, board: LiveMessage) {
  const tournament = store.tournaments.get(board.subjectId);
  const server = store.servers.get(board.serverId);
  const say = speakOn(board, server);
  return {
    store,
    board,
    tournament,
    common: { board, say, title: tournamentNumber(tournament, say) },
    pingOnce: (people: string[]) => ({
      stage: 1,
      pings: server.pings && board.pingedTurn < 1 ? people : [],
    }),
  };
}

function asShown(tournament: Tournament, { anonymous }: CardOptions): Tournament {
  return anonymous ? { ...tournament, entrants: tournament.entrants.map(withoutName) } : tournament;
}
