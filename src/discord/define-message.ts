import type { Store } from '../match/store.ts';
import type { LiveMessage } from '../messages/live-message.ts';
import type { Say } from '../text/catalogue.ts';
import { speakOn } from './cards/language.ts';
import type { Snapshot } from './delivery/snapshot.ts';
import type { App } from './feature.ts';

export interface MessageView {
  readonly store: Store;
  readonly message: LiveMessage;
  readonly say: Say;
}

/** Its `pings` are sent once in each `turn`, if its server allows pings. With no `turn` it has only one. */
export type Shown = Pick<Snapshot, 'card'> & Partial<Pick<Snapshot, 'turn' | 'pings' | 'dependents'>>;

/** One of a feature's kinds of live message. `show` gives nothing if the message's subject is gone. */
export function defineMessage(show: (view: MessageView) => (Shown & { title: string }) | undefined) {
  return ({ store }: App, message: LiveMessage): Snapshot | undefined => {
    const server = store.servers.get(message.serverId);
    const say = speakOn(message, server);
    const shown = show({ store, message, say });
    const { turn = 1, pings = [] } = shown ?? {};
    return (
      shown && { ...shown, message, say, turn, pings: server.pings && message.pingedTurn < turn ? pings : [] }
    );
  };
}
