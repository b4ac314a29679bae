// A typed command names no match, so these first work out which one is meant.

import { press } from '../../discord/buttons.ts';
import { button, inRows } from '../../discord/cards/card.ts';
import { marksOf } from '../../discord/cards/marks.ts';
import { matchTitle } from '../../discord/cards/title.ts';
import type { Suggest } from '../../discord/command.ts';
import { type Meant, matchesMeant, preferringDue, targetOf } from '../../discord/command-target.ts';
import type { Answer, InteractionContext } from '../../discord/context.ts';
import { onMatch } from '../../discord/handlers/guards.ts';
import type { GameId } from '../../games/kit/game.ts';
import { completions } from '../../games/typing/completions.ts';
import type { Match } from '../../match/rules/match.ts';
import { playerOf } from '../../match/rules/players.ts';
import { speak } from '../../text/catalogue.ts';
import type { TextKey } from '../../text/phrase.ts';
import { isRefusal } from '../../text/refusal.ts';
import { seenTurns } from './board/seen-turns.ts';
import { helpCard } from './cards/help.ts';
import { customId } from './cards/ids.ts';
import { order } from './orders/buttons.ts';
import { readInput } from './orders/give-order.ts';
import { whyNoMatch } from './orders/no-match.ts';

/** A match, and the id of the button that does the command in it. */
interface Choice {
  readonly match: Match;
  readonly id: string;
}

/** As many as fit in a message. Compulsory matches do not count towards a person's limit. */
const MOST_CHOICES = 12;

export async function moveCommand(context: InteractionContext, typed: string): Answer {
  const [input = ''] = typed.split(GLOSS);
  const { matches, isOutOfSight, front } = matchesMeant(context.store, context.origin);
  const due = preferringDue(matches);
  const [only, another] = due;
  if (only && !another && !isOutOfSight) return onMatch(order)(context, only.match, only.match.turn, input);

  const readings = due.map((seated) => ({
    match: seated.match,
    read: readInput(seated, { input, typedIn: context.interaction.locale }),
  }));
  const choices = readings.flatMap(({ match, read }) =>
    isRefusal(read) ? [] : { match, id: customId('order', match, match.turn, read.order) },
  );
  if (front && choices.length === 1 && choices[0]?.match === front)
    return onMatch(order)(context, front, front.turn, input);
  const first = readings[0]?.read;
  return choices.length === 0 && first && isRefusal(first) ? first : runOrAsk(context, choices, false);
}

/** Whoever asks for words beside a match that they are not playing gets that one's. */
export async function boardCommand(context: InteractionContext, inWords: boolean): Answer {
  const { store, origin } = context;
  const meant = matchesMeant(store, origin);
  const front = inWords && meant.isOutOfSight ? targetOf(store, origin) : undefined;
  if (front?.state === 'running') return press(context, customId('words', front));
  return runOrAsk(context, choicesOf(meant, inWords ? 'words' : 'board'), true);
}

export function hintCommand(context: InteractionContext): Answer {
  const meant = meantBesidesPractice(context);
  return runOrAsk(context, choicesOf(meant, 'hint'), !meant.isOutOfSight);
}

/** It also leaves a lobby or withdraws a challenge. It always asks first, and names the match. */
export function resignCommand(context: InteractionContext): Answer {
  const { store, person, origin } = context;
  const meant = meantBesidesPractice(context);
  const playing = choicesOf(meant, 'askResign');
  const waiting = store.matches.openFor(person.id).filter((match) => {
    const player = playerOf(match, person.id);
    return match.state === 'gathering' && player?.kind === 'person' && player.serverId === origin.serverId;
  });
  if (waiting.length === 0 || (playing.length === 1 && !meant.isOutOfSight))
    return runOrAsk(context, playing, true);
  const leaving = waiting.map((match) => ({ match, id: customId('leave', match) }));
  return askWhich(context, 'typed.leaveWhich', [...leaving, ...playing]);
}

export function helpCommand(context: InteractionContext, game?: GameId): Answer {
  return context.tell(
    helpCard(game ?? latestMatch(context)?.game ?? 'bomber', context.say, context.features),
  );
}

/** What the person is playing, or has in front of them, or played last. */
function latestMatch({ store, origin, person }: InteractionContext): Match | undefined {
  const [playing] = matchesMeant(store, origin).matches;
  const target = targetOf(store, origin);
  if (target && playerOf(target, person.id)) return target;
  return playing?.match ?? store.matches.findAll(store.history.recentIds(null, person.id, 1))[0] ?? target;
}

/** ❓ in a match. */
export function matchHelp(context: InteractionContext, match: Match): Answer {
  const { store, features, say } = context;
  const [own] = features.flatMap((feature) => feature.ownHelp?.(store, match, say) ?? []);
  return context.tell(own ?? helpCard(match.game, say));
}

/** Practice has no hints and no resigning, so those have to reach past it. */
function meantBesidesPractice({ store, origin }: InteractionContext): Meant {
  const meant = matchesMeant(store, origin);
  if (!meant.matches.some(({ match }) => match.isPractice)) return meant;
  return { ...matchesMeant(store, { ...origin, focus: undefined }), isOutOfSight: true };
}

function choicesOf({ matches }: Meant, name: 'words' | 'board' | 'hint' | 'askResign'): Choice[] {
  return matches.map(({ match }) => ({ match, id: customId(name, match) }));
}

/** If there are several it asks which. It asks about a single one too, unless that `isPlain`. */
async function runOrAsk(context: InteractionContext, choices: Choice[], isPlain: boolean): Answer {
  const [first, second] = choices;
  if (!first) return whyNoMatch(context);
  if (isPlain && !second) return press(context, first.id);
  return askWhich(context, second ? 'typed.which' : 'typed.elsewhere', choices);
}

function askWhich(context: InteractionContext, question: TextKey, all: Choice[]): Answer {
  const { say } = context;
  const choices = all.slice(0, MOST_CHOICES);
  const line = (match: Match) =>
    say('typed.candidate', { title: matchTitle(match, say), state: match.state, turn: match.turn });
  return context.note({
    lines: [say(question), ...choices.map(({ match }) => `- ${line(match)}`)],
    rows: inRows(choices.map(({ match, id }) => button(id, { label: `#${match.id}` }))),
  });
}

/** Between a suggested order and its gloss. A suggestion that has been edited arrives with both. */
const GLOSS = ' · ';

export const suggestOrders: Suggest = (interaction, services) => {
  const { store, focuses } = services;
  const { locale, options } = interaction;
  const [seated] = preferringDue(matchesMeant(store, focuses.originOf(interaction)).matches);
  if (!seated) return [];
  const { match, player } = seated;
  const { rules, view } = match;
  seenTurns(services).noteDraft(match, interaction.user.id);
  const say = speak(locale, marksOf(match));
  const isDeadly = (order: string) => rules.isDeadly(view, player.seat, order);
  return completions(rules, view, player.seat, options.getFocused()).map((order) => ({
    name: `${say(rules.spellOrder(order))}${GLOSS}${isDeadly(order) ? '☠️ ' : ''}${say(rules.describeOrder(view, player.seat, order))}`,
    value: order,
  }));
};
