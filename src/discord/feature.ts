import type { GameId } from '../games/kit/game.ts';
import type { Match, Person } from '../match/rules/match.ts';
import type { Hooks, Store } from '../match/store.ts';
import type { LiveMessage } from '../messages/live-message.ts';
import type { Say } from '../text/catalogue.ts';
import type { Phrase, TextKey } from '../text/phrase.ts';
import type { Refusal } from '../text/refusal.ts';
import type { Urgency } from './admission/urgency.ts';
import type { Buttons } from './buttons.ts';
import type { Button, Card, Line } from './cards/card.ts';
import type { InteractionContext, ServerContext } from './context.ts';
import type { Controllers } from './controllers.ts';
import type { CardOptions, Snapshot } from './delivery/snapshot.ts';
import type { Services } from './services.ts';

/** All that a feature can add to the bot. `src/features.ts` lists them. */
export interface Feature extends Hooks {
  readonly buttons?: Buttons;
  /** By the name of a button or a command, if not `other`. A `play` that seats anyone must ask `isErasing` itself. */
  readonly urgencies?: Readonly<Record<string, Urgency>>;
  /** By kind: what a live message should show now. Nothing, if its subject is gone. */
  readonly messages?: Readonly<Record<string, (app: App, message: LiveMessage) => Snapshot | undefined>>;
  /** Each is run twice a second, and never twice at once. */
  readonly chores?: readonly ((services: Services) => unknown)[];
  /** By the first word of a seat's controller. */
  readonly controllers?: Readonly<Record<string, (services: Services) => Controllers>>;
  /** Before any command or tap in a server is handled. */
  onMemberSeen?(services: Services, serverId: string, person: Person): void;
  /** Just before `forget`, for what only Discord can undo. */
  beforeForget?(services: Services, userId: string): void;

  /** Lines under a finished match's result. A notice is the short form, for those who did not follow it. */
  resultLines?(store: Store, match: Match, say: Say, on: 'board' | 'notice'): Line[];
  /** Beside Rematch, and under a notice. */
  resultButtons?(match: Match, say: Say): Button[];
  /** In a player's ☰. */
  menuButtons?(match: Match, say: Say): Button[];
  /** Under a game's rules in /help. */
  helpButtons?(game: GameId, say: Say): Button[];
  /** A whole board, in place of the usual one. */
  ownBoard?(board: BoardView): Card | undefined;
  /** What ❓ shows in a match, in place of its game's rules. */
  ownHelp?(store: Store, match: Match, say: Say): Card | undefined;
  /** Adds to any board, from its lobby to its result. */
  decorateBoard?(card: Card, board: BoardView): Card;
  /** Lines of the person's /matches. */
  listings?(context: InteractionContext): Listing[];
  /** What /settings asks a manager instead, about a match that cannot simply be ended. */
  endQuestion?(context: ServerContext, match: Match): Card | undefined;
  readonly profileSections?: readonly ProfileSection[];
  /** By the name that their buttons carry, which never changes. */
  readonly settingsPages?: Readonly<Record<string, SettingsPage>>;
}

/** What it takes to work out a card. */
export interface App {
  readonly store: Store;
  readonly features: readonly Feature[];
}

export interface BoardView extends App {
  readonly match: Match;
  readonly board: LiveMessage;
  readonly say: Say;
  readonly options: CardOptions;
}

export interface Listing {
  readonly section: 'due' | 'playing' | 'open' | 'others';
  readonly line: string;
  readonly button?: Button;
}

/** Whose profile is shown, where, and to whom. */
export interface ProfileView extends App {
  readonly userId: string;
  readonly readerId: string;
  /** Where it is shown; none, outside a server. */
  readonly serverId: string | null;
  /** The ladder that it is open at: the server's, or the world's. */
  readonly ladderId: string;
  /** Those that may be shown here. */
  readonly ladderIds: readonly string[];
  /** The game that it is open at; none, if the person has no rating on the ladder. */
  readonly game: GameId | undefined;
  /** Whether all who read the profile could see a subject, by the kind of its live messages and its id. */
  mayTellOf(kind: string, id: number): boolean;
  readonly say: Say;
}

export type ProfileSection = (view: ProfileView) => Line[];

/** What a change answers with: news for the top of its page, a card in place of the page, or why it is refused. */
export type SettingsAnswer = { news?: Phrase } | { card: Card } | Refusal;

/** The id of one of a page's controls. `value` comes back as the only one of the control's values. */
export type ControlId = (control: string, value?: string) => string;

/** A further page of /settings. Whoever reaches it has been checked for Manage Server. */
export interface SettingsPage {
  readonly title: TextKey;
  /** At most four rows, since the fifth leads to the other pages. */
  show(context: ServerContext, idOf: ControlId): Card | Promise<Card>;
  /** `values` are those picked in a select. */
  change(
    context: ServerContext,
    control: string,
    values: readonly string[],
    idOf: ControlId,
  ): SettingsAnswer | Promise<SettingsAnswer>;
}
