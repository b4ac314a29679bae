import { z } from 'zod';
import { button, type Card } from '../../discord/cards/card.ts';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { personName } from '../../discord/cards/names.ts';
import { MOST_ROWS } from '../../discord/cards/parts.ts';
import { at } from '../../lib/at.ts';
import type { Match } from '../../match/rules/match.ts';
import type { Say } from '../../text/catalogue.ts';
import { type MadeReaction, REACTIONS, reactionsOffered, reactionsShown } from './rules.ts';

export const customId = defineCustomIds({ react: z.tuple([field.ref, z.enum(REACTIONS)]) });

/** A board with what strangers have said on it and can say. */
export function withReactions(card: Card, match: Match, made: readonly MadeReaction[], say: Say): Card {
  const said = reactionsShown(match, made).map(({ seat, reaction }) =>
    say('reaction.said', {
      name: personName(match, at(match.players, seat), say),
      reaction: say(`reaction.${reaction}`),
    }),
  );
  const offered = reactionsOffered(match).map((reaction) =>
    button(customId('react', match, reaction), { label: say(`reaction.${reaction}`) }),
  );
  const rows = [...(card.rows ?? []), offered];
  return {
    ...card,
    lines: [...card.lines, ...said],
    rows: rows.filter((row) => row.length > 0).slice(0, MOST_ROWS),
  };
}
