import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat } from '../../kit/game.ts';
import { type Position, playerAt } from '../state/position.ts';

/** What follows a name above the board. With hearts or a needle to start with there is more to tell, so it is brief: "❤️2 🧨1 💣2". */
export function describeSeat(view: Position, seat: Seat): Phrase {
  if (view.rules.hearts === 1 && view.rules.needles === 0) return describeKit(view, seat);
  const values = valuesOf(view, seat);
  if (values.trapped) return phrase('bomber.trappedKit', values);
  return phrase('bomber.kit', {
    ...values,
    game: view.rules.id,
    unusual: Number(values.reach !== view.rules.reach),
  });
}

/** In full: "2 hearts · 🧨 1 · 💣 2/2 · reach 3", and whatever else the player has. */
export function describeKit(view: Position, seat: Seat): Phrase {
  const values = valuesOf(view, seat);
  const rest = phrase('bomber.seat', values);
  return view.rules.hearts > 1 ? phrase('bomber.board.hearts', { ...values, rest }) : rest;
}

function valuesOf(view: Position, seat: Seat) {
  const { hearts, sticks, inHand, capacity, reach, trapped, needles, shield, remotes, canKick } = playerAt(
    view,
    seat,
  );
  const [emoji, kick] = [view.rules.bombEmoji, Number(canKick)];
  return { emoji, hearts, sticks, inHand, capacity, reach, trapped, needles, shield, remotes, kick };
}
