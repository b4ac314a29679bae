import { speakOn } from '../../discord/cards/language.ts';
import type { Services } from '../../discord/services.ts';
import { MINUTE } from '../../lib/durations.ts';
import { showChange } from '../../match/boards.ts';
import type { Match } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import { animateMatch } from '../replay/index.ts';
import { animationsOf } from './cards/boards.ts';
import { namesIn } from './cards/parts.ts';
import { keepSchedule } from './running/nights.ts';
import { closeParty, openRoundOf, showOf } from './running/rounds.ts';
import { type Party, partyTable } from './store/parties.ts';

/** No hook tells of a round that has been set aside or erased. */
const CHECKED_EVERY = MINUTE;

export function directParties({ store, shards, isStillAllowed }: Services): void {
  for (const { id, state } of partyTable(store).due(shards, Date.now()))
    if (state !== 'over')
      store.transaction(() => {
        const party = partyTable(store).find(id);
        if (party?.state === 'planned') keepSchedule(store, party, isStillAllowed);
        if (party?.state === 'running') checkRound(store, party);
      });
}

function checkRound(store: Store, party: Party): void {
  const round = openRoundOf(store, party);
  partyTable(store).update(party.id, { dueAt: Date.now() + CHECKED_EVERY });
  if (!round) closeParty(store, party);
  // Its countdown has run out.
  else if (round.turn === 1) showChange(store, round.id, 'picture');
}

function namesShownIn(store: Store, party: Party, round: Match): string[] | undefined {
  const show = showOf(store, party);
  const say = show && speakOn(show, store.servers.get(show.serverId));
  return say && round.players.map(namesIn(round, say, { picture: 'new' }).plain);
}

/** Turns the field of a party that is over into the animation of its last round. */
export async function animateParties(services: Services): Promise<void> {
  const { store, shards, signal, log } = services;
  const table = partyTable(store);
  const party = table.due(shards, Date.now()).find(({ state }) => state === 'over');
  if (!party) return;
  const round = table.roundsOf(party.id).findLast(({ turn }) => turn > 1);
  try {
    const gif = round && (await animateMatch(services, round, namesShownIn(store, party, round)));
    if (round && !gif) return;
    if (gif) animationsOf(store).set(party.id, gif);
  } catch (err) {
    if (signal.aborted) return;
    log.warn({ err, partyId: party.id }, 'A party got no animation');
  }
  store.transaction(() => {
    table.update(party.id, { dueAt: null });
    const show = showOf(store, party);
    if (show) store.messages.reviseOne(show.id, 'picture');
  });
}
