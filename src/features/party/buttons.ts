import { TOKEN_LIFE } from '../../discord/api/answers.ts';
import type { Ref } from '../../discord/cards/custom-id.ts';
import { linkTo } from '../../discord/cards/link.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import type { Answer, Handler, ServerContext } from '../../discord/context.ts';
import { checkBoardAllowed, inServer } from '../../discord/handlers/guards.ts';
import { placeOf } from '../../discord/handlers/place.ts';
import type { Match } from '../../match/rules/match.ts';
import { seatedIn } from '../../match/rules/players.ts';
import { jobTable } from '../../match/sql/jobs.ts';
import { submit } from '../../match/submit.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { openPrivateBoard } from '../play/index.ts';
import { checkOrganiser, readSchedule, type ScheduleWishes } from '../schedule/index.ts';
import { againButton, endQuestionCard, playButton } from './cards/parts.ts';
import { cancelNight, NIGHTS_PER_SERVER, planNight } from './running/nights.ts';
import { openRound, openRoundOf, runningIn, showOf, USUAL_ROUNDS } from './running/rounds.ts';
import { fillSeats, lineNotesOf, showLine } from './running/seats.ts';
import { type Party, type PartyTerms, partyTable } from './store/parties.ts';

function onParty(handler: Handler<[Party], ServerContext>): Handler<[Ref]> {
  return inServer(async (context, { id, key }: Ref) => {
    const party = partyTable(context.store).find(id);
    const isHere = party?.key === key && party.serverId === context.interaction.guildId;
    return isHere ? handler(context, party) : refuse('party.over');
  });
}

export async function hostParty(
  context: ServerContext,
  wishes: ScheduleWishes & { rounds?: number },
): Answer {
  const schedule = readSchedule(context, wishes);
  if (isRefusal(schedule)) return schedule;
  const terms = { ...schedule, serverId: context.interaction.guildId, rounds: wishes.rounds ?? USUAL_ROUNDS };
  return open(context, terms, pointTo);
}

/** `ifTaken` answers if the channel has a party already. */
async function open(
  context: ServerContext,
  terms: PartyTerms,
  ifTaken: Handler<[Party], ServerContext>,
): Answer {
  const { store, services, interaction, say } = context;
  const place = await placeOf(context);
  if (isRefusal(place)) return place;
  const opened = store.transaction((): { message?: LiveMessage; running?: Party } | Refusal => {
    if (terms.startsAt === null) {
      const running = runningIn(store, place);
      if (running) return { running };
      return { message: showOf(store, openRound(store, partyTable(store).add(terms), place)) };
    }
    if (partyTable(store).inServer(terms.serverId, 'planned').length >= NIGHTS_PER_SERVER)
      return refuse('party.tooMany', { limit: NIGHTS_PER_SERVER });
    const { id } = planNight(store, terms, terms.startsAt);
    return { message: store.messages.add('party', id, { ...place, wantsThread: false }) };
  });
  if (isRefusal(opened)) return opened;
  if (opened.running) return ifTaken(context, opened.running);
  if (opened.message && (await services.publisher.answerWith(interaction, opened.message.id))) return;
  return context.note({ lines: [say('notice.boardIsComing', { title: say('party.name') })] });
}

function pointTo(context: ServerContext, party: Party): Answer {
  const { store, say } = context;
  const show = showOf(store, party);
  return context.note({
    lines: [say('party.alreadyOn', { link: show ? linkTo(show) : '' })],
    rows: [[playButton(party, say)]],
  });
}

/** All but the first of those who tap it together find a party on, and so are seated. */
export const again = onParty((context, { serverId, rounds }) =>
  open(context, { serverId, rounds, title: null, startsAt: null, weekly: null }, enter),
);

export const play = onParty(async (context, party) => {
  const { store, interaction, person, say } = context;
  if (jobTable(store).isErasing(person.id)) return refuse('refusal.erasing');
  if (party.state === 'planned') {
    await context.commit(() => partyTable(store).joinLine(party.id, person));
    const isReminded = store.messages.of('partyReminder', party.id).length > 0 ? 'yes' : 'no';
    const line = say('party.willRemind', { when: relativeTime(party.startsAt ?? 0), isReminded });
    return context.note({ lines: [line] }, { inPlace: false });
  }
  // An old message leads to whichever party is on now.
  const place = { serverId: party.serverId, channelId: interaction.channelId };
  return enter(context, openRoundOf(store, party) ? party : (runningIn(store, place) ?? party));
});

async function enter(context: ServerContext, party: Party): Answer {
  const { store, services, interaction, say } = context;
  const round = openRoundOf(store, party);
  const forbidden = round && checkBoardAllowed(context, round);
  if (forbidden) return forbidden;
  const got = await context.commitMove(() => takeSeat(context, party.id));
  if (!got)
    return context.note(
      { lines: [say('party.over')], rows: [[againButton(party, say)]] },
      { inPlace: false },
    );
  if ('round' in got) return openPrivateBoard(context, got.round);
  if (!(await services.publisher.answerWith(interaction, got.note.id)))
    return refuse('refusal.noPrivateBoard');
  await Promise.all(got.earlier.map((note) => services.publisher.discard(note)));
}

/** Everyone goes through the line, so that nobody passes it. Nothing, if the party is over. */
function takeSeat(
  { store, interaction, person }: ServerContext,
  partyId: number,
): { round: Match } | { note: LiveMessage; earlier: LiveMessage[] } | undefined {
  const party = partyTable(store).find(partyId);
  const before = party && openRoundOf(store, party);
  if (!before) return undefined;
  if (isRefusal(seatedIn(before, person.id))) {
    partyTable(store).joinLine(partyId, person);
    fillSeats(store, party, before.id);
  }
  const round = store.matches.get(before.id);
  if (!isRefusal(seatedIn(round, person.id))) return { round };
  const { guildId: serverId, channelId, locale: language } = interaction;
  const place = { serverId, channelId, language, tokenExpiresAt: Date.now() + TOKEN_LIFE };
  // Their old close-up would stand beside the one that this note becomes.
  const closeUps = store.messages.ofReader('match', round.id, person.id);
  const earlier = [...lineNotesOf(store, party, person.id), ...closeUps];
  return { earlier, note: store.messages.add('partyLine', partyId, place, person.id) };
}

export const leaveLine = onParty(async (context, party) => {
  const { store, services, person, tap, tappedMessage, say } = context;
  await context.commit(() => {
    partyTable(store).leaveLine(party.id, person.id);
    for (const { id } of lineNotesOf(store, party, person.id)) store.messages.reviseOne(id, 'words');
    showLine(store, party);
  });
  if (tap && tappedMessage) await services.publisher.answerTap(tap, tappedMessage);
  else await context.note({ lines: [say('party.line.left')] });
});

function whyNotEnd(context: ServerContext, party: Party): Refusal | undefined {
  if (party.state !== 'planned' && !openRoundOf(context.store, party)) return refuse('party.over');
  return checkOrganiser(context) && refuse('party.end.notYours');
}

export const askEnd = onParty(
  async (context, party) => whyNotEnd(context, party) ?? context.note(endQuestionCard(party, context.say)),
);

export const end = onParty(async (context, party) => {
  const { store, say } = context;
  const refusal = whyNotEnd(context, party);
  if (refusal) return refusal;
  if (party.matchId) submit(store, party.matchId, { kind: 'callOff', reason: 'moderator' });
  else store.transaction(() => cancelNight(store, party));
  return context.note({ lines: [say('party.end.done')] });
});
