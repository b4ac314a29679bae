import { giveOrder, takeSeat } from '../../match/orders.ts';
import { isSolo, playerOf } from '../../match/players.ts';
import { isRefusal, type Refusal } from '../../match/refusal.ts';
import { layTable } from '../../match/table.ts';
import type { Match } from '../../store/records.ts';
import { waitUntil } from '../../wait-until.ts';
import { confirmDeadlyCard, menuCard, receiptCard } from '../cards/private.ts';
import { matchTitle } from '../cards/title.ts';
import { PATIENCE } from '../publisher.ts';
import type { Visit } from '../visit.ts';
import { checkBoardAllowed, isShownHere } from './guards.ts';

/** An order, whether it was tapped on the board, tapped in private or typed. */
export async function order(visit: Visit, match: Match, turn: number, input: string, confirmed = false) {
  const { store, services, person, say, publicTap } = visit;
  const answer =
    checkBoardAllowed(visit, match) ??
    (await store.sharedTransaction(() =>
      giveOrder(store, { matchId: match.id, turn, userId: person.id, input, confirmed }),
    ));
  if (isRefusal(answer)) return refuseOnBoard(visit, match, turn, answer);
  if (answer.verdict === 'needsConfirming') return visit.note(confirmDeadlyCard(answer, say));

  const botsDone = services.bots.wake(match.id);
  const after = answer.awaitsOnlyBots ? botsDone : undefined;
  if (publicTap && answer.verdict === 'saved') {
    await services.publisher.answerTap(publicTap, match.id, { after });
    // Alone, the new board is the receipt.
    if (isSolo(match)) return;
  } else {
    services.publisher.publish(match.id);
    await waitUntil(Date.now() + PATIENCE, after);
  }
  const { lines, rows } = receiptCard(store, answer, layTable(store, store.matches.get(match.id)), say);
  return visit.note({
    lines: [!isShownHere(visit, match) && `**${matchTitle(match, say)}**`, ...lines],
    rows,
  });
}

export async function arm(visit: Visit, match: Match, turn: number, action: string) {
  const { store, services, person, say, publicTap } = visit;
  const seated = checkBoardAllowed(visit, match) ?? takeSeat(store, match, person.id, turn);
  if (isRefusal(seated)) return refuseOnBoard(visit, match, turn, seated);
  const armed = action || undefined;
  if (!publicTap || !isSolo(match)) return visit.note(menuCard(seated, say, armed));
  await services.publisher.answerTap(publicTap, match.id, { armed });
}

/** A player who taps a turn that is past may be looking at a board that is out of date, so it is sent again. */
function refuseOnBoard(visit: Visit, match: Match, turn: number, refusal: Refusal): Refusal {
  const isPast = turn !== match.turn || !!match.endedAt;
  if (isPast && visit.publicTap && playerOf(match, visit.person.id))
    visit.services.publisher.refresh(match.id);
  return refusal;
}
