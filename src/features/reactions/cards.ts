import { ButtonStyle } from 'discord.js';
import { button, type Card } from '../../discord/cards/card.ts';
import { nameOf } from '../../discord/cards/names.ts';
import { at } from '../../lib/at.ts';
import type { Match } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { Say } from '../../text/catalogue.ts';
import { customId } from '../play/ids.ts';
import { reactionsOffered, reactionsShown } from './rules.ts';

/** Discord's limit. */
const MOST_ROWS = 5;

/** A board with what strangers have said on it and can say, and after a /find, the way to the next opponent. */
export function withReactions(card: Card, store: Store, match: Match, say: Say): Card {
  const said = reactionsShown(store, match).map(({ seat, reaction }) =>
    say('reaction.said', {
      name: nameOf(match, at(match.players, seat), say),
      reaction: say(`reaction.${reaction}`),
    }),
  );
  const offered = reactionsOffered(match).map((reaction) =>
    button(customId('react', match.id, reaction), { label: say(`reaction.${reaction}`) }),
  );
  const wasFound = match.state === 'finished' && (match.origin === 'queue' || offered.length > 0);
  const findNext = button(customId('find', match.game, match.pace), {
    label: say('queue.button.next'),
    style: ButtonStyle.Success,
  });
  const rows = [...(card.rows ?? []), offered, wasFound ? [findNext] : []];
  return {
    ...card,
    lines: [...card.lines, ...said],
    rows: rows.filter((row) => row.length > 0).slice(0, MOST_ROWS),
  };
}
