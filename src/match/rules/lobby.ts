import { type Refusal, refuse } from '../../text/refusal.ts';
import { type Draft, type DraftPlayer, show } from './draft.ts';
import { callOff } from './ending.ts';
import type { Inputs } from './inputs.ts';
import type { Match, Player } from './match.ts';
import { hostOf, isBetweenStrangers, isChallenge, playerOf } from './players.ts';
import { hasLiveClock, resetClock } from './time-control.ts';

const isSeated = ({ kind }: Player) => kind === 'person' || kind === 'bot';

export function join(draft: Draft, { person, isNewcomer, busy }: Inputs['join']): Refusal | undefined {
  const { match } = draft;
  if (match.state !== 'gathering') return tooLate(match);
  const own = playerOf(match, person.id);
  if (own?.kind === 'person') return refuse('refusal.alreadyIn');
  const player =
    own ?? match.players.toSorted((a, b) => a.team - b.team).find(({ kind }) => kind === 'empty');
  if (!player) return refuse('refusal.notInvited');
  const isLast = match.players.every((each) => each === player || isSeated(each));
  const unwilling = isLast ? busyBesides(draft, person.id, busy) : [];
  if (unwilling.length > 0 && own) return refuse('refusal.otherIsPlaying');
  unseat(draft, unwilling);
  const name = player.homeName === null ? person.name : player.name;
  Object.assign(player, { kind: 'person', userId: person.id, name });
  match.teaches ||= isNewcomer;
  startIfReady(draft);
}

export function leave(draft: Draft, { userId }: Inputs['leave']): Refusal | undefined {
  const { match } = draft;
  if (match.state !== 'gathering') return tooLate(match);
  const player = playerOf(match, userId);
  if (!player) return refuse('refusal.notPlaying');
  const isLast = !match.players.some((other) => other !== player && other.kind === 'person');
  if (isChallenge(match) || isLast)
    return callOff(draft, player.kind === 'invited' ? 'declined' : 'withdrawn');
  unseat(draft, [player]);
  show(draft, 'picture');
}

export function startEarly(draft: Draft, { userId, busy }: Inputs['start']): Refusal | undefined {
  const { match } = draft;
  if (match.state !== 'gathering') return tooLate(match);
  if (hostOf(match)?.userId !== userId) return refuse('refusal.notHost');
  unseat(draft, busyBesides(draft, userId, busy));
  for (const player of match.players)
    if (player.kind === 'empty') Object.assign(player, { kind: 'bot', controller: match.level });
  startIfReady(draft);
}

export function startIfReady(draft: Draft): void {
  const { match } = draft;
  show(draft, 'picture');
  if (!match.players.every(isSeated)) return;
  match.state = 'running';
  Object.assign(match, resetClock(match));
}

function tooLate({ state }: Match): Refusal {
  return refuse(state === 'running' ? 'refusal.alreadyStarted' : 'refusal.over');
}

/**
 * Those whom starting the match now would put under a second live clock. Whoever starts it agrees to that, except
 * among strangers: there, being refused only while playing one member would show who the stranger is.
 */
function busyBesides({ match }: Draft, starterId: string, busy: readonly string[]): DraftPlayer[] {
  if (!hasLiveClock(match)) return [];
  const agreed = isBetweenStrangers(match) ? undefined : starterId;
  return match.players.filter(({ userId }) => userId && userId !== agreed && busy.includes(userId));
}

function unseat({ match }: Draft, leavers: readonly DraftPlayer[]): void {
  for (const player of leavers) Object.assign(player, { kind: 'empty', userId: null, name: null });
  match.hostSeat = hostOf(match)?.seat ?? match.hostSeat;
}
