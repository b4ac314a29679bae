import type { Log } from '../log.ts';
import type { BotRunner } from '../match/bot-runner.ts';
import type { Think } from '../match/thinking.ts';
import type { Store } from '../store/store.ts';
import type { Notes } from './notes.ts';
import type { Publisher } from './publisher.ts';
import type { Studio } from './studio.ts';

/** What commands and buttons work with. */
export interface Services {
  readonly store: Store;
  readonly publisher: Publisher;
  readonly bots: BotRunner;
  readonly think: Think;
  readonly studio: Studio;
  readonly notes: Notes;
  readonly log: Log;
}
