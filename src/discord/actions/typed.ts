import { matchesMeant } from '../../match/finder.ts';
import type { Seated } from '../../match/orders.ts';
import { type Refusal, refuse } from '../../match/refusal.ts';
import type { Match } from '../../store/records.ts';
import { type Action, actionId } from '../action-ids.ts';
import { button } from '../card.ts';
import { matchTitle } from '../cards/title.ts';
import type { Visit } from '../visit.ts';
import { runAction } from './list.ts';

const BUTTONS_IN_A_ROW = 3;

/** Runs a typed command as a button of the match that it means. If it could mean several, asks which. */
export async function inMatchMeant(
  visit: Visit,
  actionFor: (match: Match) => Action,
  narrow = (matches: Seated[]) => matches,
): Promise<Refusal | undefined> {
  const { store, interaction, person, say } = visit;
  const matches = narrow(matchesMeant(store, interaction.guildId, interaction.channelId, person.id)).map(
    ({ match }) => match,
  );
  const [only, another] = matches;
  if (!only) return refuse('refusal.noMatch');
  if (!another) return runAction(visit, actionFor(only));

  const buttons = matches.map((match) => {
    const { name, values } = actionFor(match);
    return button(actionId(name, ...values), { label: `#${match.id}` });
  });
  return visit.note({
    lines: [
      say('typed.which'),
      ...matches.map(
        (match) => `- ${say('typed.candidate', { title: matchTitle(match, say), turn: match.turn })}`,
      ),
    ],
    rows: [buttons.slice(0, BUTTONS_IN_A_ROW), buttons.slice(BUTTONS_IN_A_ROW)],
  });
}

/** Runs an action on the match whose number was typed or picked; with none, on the person's last. */
export async function inPastMatch(
  visit: Visit,
  name: 'replay' | 'review',
  typed: string,
): Promise<Refusal | undefined> {
  const { store, interaction, person } = visit;
  if (typed.trim() === '') {
    const [lastId] = store.history.recentIds(interaction.guildId, person.id, 1);
    return lastId ? runAction(visit, { name, values: [lastId] }) : refuse('refusal.noPastMatch');
  }
  // A picked suggestion arrives as its whole title, once it has been edited.
  const number = /(?:^\s*|#\s*)(\d+)/.exec(typed.normalize('NFKC'))?.[1];
  return number ? runAction(visit, { name, values: [Number(number)] }) : refuse('refusal.notAMatchNumber');
}
