import { button, inRows } from '../../../discord/cards/card.ts';
import { matchNumber, matchTitle } from '../../../discord/cards/title.ts';
import { matchesMeant, preferringDue, targetOf } from '../../../discord/command-target.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import { PLAYER } from '../../../games/bomber/puzzle/solver.ts';
import type { Action } from '../../../games/bomber/state/order-code.ts';
import { findGame } from '../../../games/list.ts';
import { doubtsAbout } from '../../../games/typing/doubts.ts';
import type { Match } from '../../../match/rules/match.ts';
import { playerOf } from '../../../match/rules/players.ts';
import type { TextKey } from '../../../text/phrase.ts';
import { isRefusal, type Refusal, refuse } from '../../../text/refusal.ts';
import { givePuzzleOrder, puzzleAt } from '../../puzzle/attempt.ts';
import { showPuzzle } from '../../puzzle/buttons.ts';
import { customId } from '../ids.ts';

type Answer = Promise<Refusal | undefined>;

interface Choice {
  readonly match: Match;
  readonly action: Action;
}

/** As many as fit in a message. A tournament's matches do not count towards a person's limit. */
const MOST_CHOICES = 12;

/**
 * Runs a typed command as a button of the match that it means. If it could mean several, it asks which. If that
 * match is out of sight it asks too, unless the command only `looks`.
 */
export async function inMatchMeant(
  context: InteractionContext,
  actionFor: (match: Match) => Action,
  { looks = false } = {},
): Answer {
  const { matches, isOutOfSight } = matchesMeant(context.store, context.origin);
  const choices = matches.map(({ match }) => ({ match, action: actionFor(match) }));
  return runOrAsk(context, choices, matches.length === 1 && (looks || !isOutOfSight));
}

/** /board. Whoever asks for words beside a match that they are not playing gets that one's. */
export async function typeBoard(context: InteractionContext, inWords: boolean): Answer {
  const { store, origin } = context;
  const front = inWords && matchesMeant(store, origin).isOutOfSight ? targetOf(store, origin) : undefined;
  if (typeof front === 'object' && front.state === 'running')
    return runAction(context, { name: 'words', values: [front.id] });
  return inMatchMeant(context, ({ id }) => ({ name: inWords ? 'words' : 'board', values: [id] }), {
    looks: true,
  });
}

async function runOrAsk(context: InteractionContext, choices: Choice[], isPlain: boolean): Answer {
  const [first, second] = choices;
  if (!first) return refuse('refusal.noMatch');
  return isPlain
    ? runAction(context, first.action)
    : askWhich(context, second ? 'typed.which' : 'typed.elsewhere', choices);
}

function askWhich(context: InteractionContext, question: TextKey, all: Choice[]): Answer {
  const { say } = context;
  const choices = all.slice(0, MOST_CHOICES);
  const line = (match: Match) =>
    say('typed.candidate', { title: matchTitle(match, say), state: match.state, turn: match.turn });
  return context.note({
    lines: [say(question), ...choices.map(({ match }) => `- ${line(match)}`)],
    rows: inRows(
      choices.map(({ match, action }) =>
        button(customId(action.name, ...action.values), { label: `#${match.id}` }),
      ),
    ),
  });
}

/** /move, for the puzzle or the match in front of its player. */
export async function typeOrder(context: InteractionContext, typed: string): Answer {
  const { store, person, origin } = context;
  const { locale } = context.interaction;
  const shown = targetOf(store, origin) === 'puzzle' && origin.focus?.puzzle;
  if (shown) {
    const puzzling = puzzleAt(store, person.id, shown.date, shown.step);
    if (isRefusal(puzzling)) return puzzling;
    if (puzzling.state === 'playing') {
      const { position } = puzzling;
      const doubts = doubtsAbout(findGame('bomber', position.rules.version), position, PLAYER, typed, locale);
      return doubts ?? showPuzzle(context, givePuzzleOrder(store, puzzling, typed));
    }
  }
  const { matches, isOutOfSight } = matchesMeant(store, origin);
  const readings = preferringDue(matches).map(({ match, game, view, player }) => ({
    match,
    read: doubtsAbout(game, view, player.seat, typed, locale) ?? game.readOrder(view, player.seat, typed),
  }));
  const orderIn = ({ id, turn }: Match, input: string): Action => ({
    name: 'order',
    values: [id, turn, input],
  });
  const [first] = readings;
  if (first && readings.length === 1 && !isOutOfSight) return runAction(context, orderIn(first.match, typed));

  const choices = readings.flatMap(({ match, read }) =>
    isRefusal(read) ? [] : { match, action: orderIn(match, read.order) },
  );
  return choices.length === 0 && first && isRefusal(first.read)
    ? first.read
    : runOrAsk(context, choices, false);
}

/** /resign, which also leaves a lobby or withdraws a challenge. It always asks first, and names the match. */
export async function typeResignation(context: InteractionContext): Answer {
  const { store, person, origin } = context;
  const { matches, isOutOfSight } = matchesMeant(store, origin);
  const waiting = store.matches.openFor(person.id).filter((match) => {
    const player = playerOf(match, person.id);
    return match.state === 'gathering' && player?.kind === 'person' && player.serverId === origin.serverId;
  });
  if (waiting.length === 0 || (matches.length === 1 && !isOutOfSight))
    return inMatchMeant(context, ({ id }) => ({ name: 'askResign', values: [id] }), { looks: true });
  return askWhich(context, 'typed.leaveWhich', [
    ...waiting.map((match) => ({ match, action: { name: 'leave', values: [match.id] } satisfies Action })),
    ...matches.map(({ match }) => ({
      match,
      action: { name: 'askResign', values: [match.id] } satisfies Action,
    })),
  ]);
}

/** Runs an action on the match whose number was typed or picked; with none, on the one in front of the person. */
export async function inPastMatch(
  context: InteractionContext,
  name: 'replay' | 'review',
  typed: string,
): Answer {
  const { store, origin, say } = context;
  if (typed.trim() !== '') {
    // A picked suggestion arrives as its whole title, once it has been edited.
    const number = /(?:^\s*|#\s*)(\d+)/.exec(typed.normalize('NFKC'))?.[1];
    return number
      ? runAction(context, { name, values: [Number(number)] })
      : refuse('refusal.notAMatchNumber');
  }
  const front = targetOf(store, origin, { anyResult: true });
  const inFront = typeof front === 'object' ? front : undefined;
  const [lastId] = store.history.recentIds(origin.serverId, origin.userId, 1);
  if (inFront && (inFront.state === 'finished' || !lastId))
    return runAction(context, { name, values: [inFront.id] });
  if (!lastId) return refuse('refusal.noPastMatch');
  if (!inFront) return runAction(context, { name, values: [lastId] });
  return context.note({
    lines: [
      say('typed.notFinished', {
        title: matchNumber(inFront, say),
        last: matchTitle(store.matches.get(lastId), say),
      }),
    ],
    rows: [[button(customId(name, lastId), { label: `${say(`button.${name}`)} #${lastId}` })]],
  });
}
