import type { Log } from '../log.ts';
import type { BotRunner } from '../match/bot-runner.ts';
import type { Think } from '../match/thinking.ts';
import type { Shares } from '../replay/shares.ts';
import type { ReplayWorker } from '../replay/worker.ts';
import type { Store } from '../store/store.ts';
import type { Delivery } from './delivery/index.ts';
import type { EphemeralReplies } from './interactions/ephemeral-replies.ts';
import type { Focuses } from './interactions/focus.ts';
import type { LostReceipts } from './interactions/lost-receipts.ts';
import type { SeenTurns } from './interactions/seen-turns.ts';
import type { UnservedPlayers } from './interactions/unserved-players.ts';
import type { MemberCheck } from './ladders/member-check.ts';
import type { SeasonEnds } from './ladders/season-ends.ts';

/** What commands, buttons and upkeep work with. */
export interface Services extends Delivery {
  readonly store: Store;
  readonly bots: BotRunner;
  readonly think: Think;
  readonly replayWorker: ReplayWorker;
  readonly shares: Shares;
  readonly ephemeralReplies: EphemeralReplies;
  readonly focuses: Focuses;
  readonly unservedPlayers: UnservedPlayers;
  readonly lostReceipts: LostReceipts;
  readonly seenTurns: SeenTurns;
  /** In milliseconds: an order that comes sooner after its turn appeared is not played. */
  readonly doubleTapTime: number;
  readonly memberCheck: MemberCheck;
  readonly seasonEnds: SeasonEnds;
  readonly log: Log;
}
