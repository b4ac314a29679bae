import type { Seated } from '../features/play/orders/orders.ts';

/**
 * What a key means for a player who has armed an action. A pad that others share cannot show that, and their own
 * may not have caught up, so the key is looked up by its place on the pad.
 */
export function armedInput({ game, view, player: { seat, armed } }: Seated, input: string): string {
  if (!armed) return input;
  const place = [game.pad(view), game.pad(view, seat)]
    .map((pad) => pad.flat().findIndex((key) => key.kind === 'order' && key.input === input))
    .find((index) => index >= 0);
  const key = game.pad(view, seat, armed).flat()[place ?? -1];
  return key?.kind === 'order' ? key.input : input;
}
