import { ButtonStyle } from 'discord.js';
import { resign as resignFrom } from '../../match/orders.ts';
import { isRefusal } from '../../match/refusal.ts';
import type { Match } from '../../store/records.ts';
import { actionId } from '../action-ids.ts';
import { button } from '../card.ts';
import { matchTitle } from '../cards/title.ts';
import type { Visit } from '../visit.ts';

export async function askResign(visit: Visit, match: Match) {
  const { say } = visit;
  return visit.note({
    lines: [say('resign.question', { title: matchTitle(match, say) })],
    rows: [
      [button(actionId('resign', match.id), { label: say('button.resign'), style: ButtonStyle.Danger })],
    ],
  });
}

export async function resign(visit: Visit, match: Match) {
  const { store, services, person, say } = visit;
  const left = resignFrom(store, match.id, person.id);
  if (isRefusal(left)) return left;
  void services.bots.wake(match.id);
  services.publisher.publish(match.id);
  const title = matchTitle(match, say);
  return visit.note({
    lines: [say(left.state === 'calledOff' ? 'resign.calledOff' : 'resign.done', { title })],
  });
}
