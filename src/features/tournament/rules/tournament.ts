import type { GameId, Level } from '../../../games/kit/game.ts';
import type { FeatureController, Pace } from '../../../match/rules/match.ts';
import type { Place } from '../../../messages/live-message.ts';
import type { Weekly } from '../../schedule/index.ts';

export const FORMAT_IDS = ['knockout', 'swiss', 'league'] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

/** What a weekly tournament hands on to the next. */
export interface TournamentTerms {
  readonly serverId: string;
  /** Where its card and its matches are shown. */
  readonly place: Place;
  readonly format: FormatId;
  readonly game: GameId;
  readonly pace: Pace;
  readonly title: string | null;
  /** Of a Swiss. If unset, they follow from the number of entrants. */
  readonly rounds: number | null;
  /** Whether people may enter bots of their own. */
  readonly takesBots?: boolean;
  /** Of the bots that fill it. */
  level: Level;
  /** At the start, bots are added until it has this many entrants. */
  fillTo: number;
  weekly: Weekly | null;
}

export const TOURNAMENT_STATES = ['open', 'running', 'finished', 'cancelled'] as const;

export type CancelReason =
  'organiser' | 'tooFew' | 'nobodyCame' | 'noChampion' | 'wrongChannel' | 'unreachable' | 'unreadable';

export interface TournamentSummary extends TournamentTerms {
  readonly id: number;
  /** Goes with the id into its buttons. */
  readonly key: string;
  /** Whether Buchholz has stand-ins for byes and absent opponents. A result keeps the rule that it was announced by. */
  readonly hasStandIns: boolean;
  /** Unset if it waits for Start. */
  startsAt: number | null;
  /** The start that its last reminder gave: `startsAt`, or the end of a last call for who is there. */
  announcedStart: number | null;
  state: (typeof TOURNAMENT_STATES)[number];
  cancelReason: CancelReason | null;
  /** From 1; 0 before the start. */
  round: number;
  /** Nothing happens to it by itself until then. While it is open, that is its reminder and then its start. */
  dueAt: number | null;
  endedAt: number | null;
}

export interface Tournament extends TournamentSummary {
  /** By seed. */
  entrants: Entrant[];
  /** By round and slot. */
  readonly pairings: Pairing[];
}

export interface Entrant {
  /** From 1, for the strongest. Before the start, and for late entries, it is only the order of joining. */
  readonly seed: number;
  readonly kind: 'person' | 'bot' | 'forgotten';
  readonly userId: string | null;
  readonly name: string | null;
  /** Of a bot that someone has entered. */
  readonly controller?: FeatureController | null;
  /** Only those who are `in` get a match. The absent and the withdrawn may come back. */
  status: 'in' | 'absent' | 'withdrawn' | 'removed';
  /** Whether they have given an order in any of its matches. A bot is always there to. */
  hasMoved: boolean;
  /** When they joined, or last said that they are there. */
  hereAt: number | null;
  /** The message that reminds them of the start. */
  reminderId: number | null;
  /** Set when the tournament has finished. */
  rank: number | null;
}

/** Who won. With `neither`, both lose. */
export type Result = 'first' | 'second' | 'draw' | 'neither';

export interface Pairing {
  readonly round: number;
  /** Its position in the round, from 0. In a knockout, slots 0 and 1 lead to slot 0 of the next round. */
  readonly slot: number;
  /** Seeds. With no `second`, it is a bye. */
  readonly first: number;
  readonly second: number | null;
  result: Result | null;
  /** `rule` is for a pairing that its matches left undecided; `lot`, for two bots' in older tournaments. */
  settledBy: 'play' | 'bye' | 'walkover' | 'rule' | 'lot' | 'organiser' | null;
  matchId: number | null;
  openedAt: number | null;
  /** How many of its matches have ended without settling it. */
  replays: number;
}
