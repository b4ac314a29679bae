import { button, type Card } from '../../../discord/cards/card.ts';
import { escapedName, plainName } from '../../../discord/cards/names.ts';
import { SEAT_EMOJI } from '../../../drawing/kit/seats.ts';
import type { Level } from '../../../games/kit/game.ts';
import { findGame } from '../../../games/list.ts';
import { at } from '../../../lib/at.ts';
import { type MatchRecord, replay } from '../../../match/record.ts';
import { FAULTS_THAT_LOSE } from '../../../sandbox/index.ts';
import type { Say } from '../../../text/catalogue.ts';
import { initialsOf } from '../../../text/initials.ts';
import type { ListedBot } from '../store/bots.ts';
import { customId } from './ids.ts';
import { levelName, ownedName } from './parts.ts';

type Side = Level | ListedBot;

/** Each side's letter in the animation. */
export function marksFor(sides: readonly Side[]): string[] {
  const marks: string[] = [];
  for (const side of sides) {
    const letters = [...initialsOf(typeof side === 'string' ? side : side.name), 'P', 'Q'];
    marks.push(letters.find((letter) => !marks.includes(letter)) ?? '?');
  }
  return marks;
}

/** The result, under its animation if there is one. */
export function duelCard(
  record: MatchRecord,
  sides: readonly Side[],
  gif: Buffer | undefined,
  say: Say,
): Card {
  const { name: game } = findGame(record.game, record.rulesVersion);
  const turns = record.orders.length;
  const { scores, outcome } = at(replay(record), turns).status;
  const marks = marksFor(sides);
  const badged = (nameOf: (bot: ListedBot) => string) =>
    sides.map(
      (side, seat) =>
        `${at(SEAT_EMOJI, seat)} **${at(marks, seat)}** ${typeof side === 'string' ? levelName(side, say) : nameOf(side)}`,
    );
  const [first = '', second = ''] = badged((bot) => ownedName(bot, say));
  const names = badged(({ name }) => escapedName(name));
  const [winner, sharer] = names.filter((_, seat) => outcome?.ranks[seat] === 1);
  const ending = { turns, scores: scores.join('–') };
  const bots = new Map(sides.filter((side) => typeof side !== 'string').map(({ id, name }) => [id, name]));
  return {
    lines: [
      say('ownBots.fight.title', { game, first, second }),
      winner && !sharer
        ? say('ownBots.fight.won', { winner, ...ending })
        : say('ownBots.fight.drawn', ending),
      ...names
        .filter((_, seat) => record.resignedTurns[seat])
        .map((name) => say('ownBots.fight.faulted', { name, faults: FAULTS_THAT_LOSE })),
    ],
    pictures: gif ? [{ name: 'fight.gif', data: gif, alt: say('ownBots.fight.alt', { game }) }] : [],
    rows: [
      [...bots].map(([id, name]) =>
        button(customId('botLog', id), { label: `${say('ownBots.log')} · ${plainName(name)}` }),
      ),
    ],
  };
}
