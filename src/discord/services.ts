import type { Log } from '../log.ts';
import type { BotRunner } from '../match/bot-runner.ts';
import type { Think } from '../match/rules/bots.ts';
import type { Shares } from '../features/replay/shares.ts';
import type { ReplayWorker } from '../features/replay/worker/job.ts';
import type { Store } from '../match/store.ts';
import type { Delivery } from './delivery/index.ts';
import type { EphemeralReplies } from './ephemeral-replies.ts';
import type { Focuses } from './focus.ts';
import type { LostReceipts } from '../features/play/orders/lost-receipts.ts';
import type { SeenTurns } from '../features/play/orders/seen-turns.ts';
import type { UnservedPlayers } from './admission/unserved-players.ts';
import type { MemberCheck } from '../features/ratings/member-check.ts';
import type { SeasonEnds } from '../features/seasons/season-ends.ts';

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
