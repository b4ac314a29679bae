import { type Button, button, type Card, clip, escapeAll } from '../../../discord/cards/card.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { emojiOf, escapedName, nameOf, plainName } from '../../../discord/cards/names.ts';
import { confirmCard, successButton } from '../../../discord/cards/parts.ts';
import type { CardOptions } from '../../../discord/delivery/snapshot.ts';
import { at } from '../../../lib/at.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { Party } from '../store/parties.ts';
import { customId } from './ids.ts';

/** So that a line of the table does not wrap on a phone. */
const LONGEST_NAME = 16;

export const playButton = (party: Party, say: Say): Button =>
  successButton(customId('partyPlay', party), say('party.button.play'));

export const againButton = (party: Party, say: Say): Button =>
  successButton(customId('partyAgain', party), say('party.button.again'));

export const endButton = (party: Party, say: Say): Button =>
  button(customId('partyAskEnd', party), { label: say('party.button.end', { state: party.state }) });

export function endQuestionCard(party: Party, say: Say): Card {
  const label = say('party.button.end', { state: party.state });
  const which = party.state === 'planned' && party.weekly ? 'weekly' : party.state;
  return confirmCard(say('party.end.question', { which }), customId('partyEnd', party), label);
}

/** A filter that blocks a message may have been set off by its title. */
export const titleOf = ({ title }: Party, { anonymous }: CardOptions): string | false =>
  !!title && !anonymous && escapedName(title);

export const lookOf = ({ status }: Match, { seat }: Player): number => status.looks?.[seat] ?? seat;

/** The ways to tell of a round's players. */
export function namesIn(match: Match, say: Say, { anonymous }: CardOptions) {
  const marks = marksOf(match);
  const plain = (player: Player) =>
    anonymous && player.userId
      ? at(marks, player.seat)
      : nameOf(match, player, say, (name) => plainName(clip(name, LONGEST_NAME)));
  const shape = (player: Player) => emojiOf(match.status, player.seat);
  return {
    marks,
    plain,
    /** With the shape that finds them on the field. */
    short: (player: Player) => `${shape(player)} ${escapeAll(plain(player))}`,
    /** With their letter too. */
    full: (player: Player) => `${shape(player)} **${marks[player.seat]}** ${escapeAll(plain(player))}`,
  };
}
