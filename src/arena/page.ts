import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import type { Game } from '../games/kit/game.ts';
import { drawBoard } from '../games/pictures.ts';
import { packagePath } from '../lib/package-path.ts';
import { speak } from '../text/catalogue.ts';
import type { PlayedMatch } from './play.ts';
import { printAnswer, printEnd, printTitle, seatNames } from './report.ts';

/** A match as one HTML page that needs no other file. Each step has the board that the bots saw, and what they made of it. */
export function printPage(game: Game, match: PlayedMatch): string {
  const { names, teams, turns } = match;
  const marks = names.map((_, seat) => String.fromCharCode('A'.charCodeAt(0) + seat));
  const labels = seatNames(match);
  const say = speak('en', marks);
  // The sentences are written for Discord, where some are bold.
  const tell = (events: readonly unknown[]) =>
    game.describeEvents(events).map((event) => say(event).replaceAll('**', ''));
  const steps = [{ position: match.start, events: [] }, ...turns].map(({ position, events }, index) => {
    const view = game.view(position);
    const turn = turns[index];
    return {
      heading: turn ? `Turn ${index + 1} of ${turns.length}` : 'The end',
      picture: drawBoard(game, { view, events, marks, teams, names }).toString('base64'),
      position: game.print(view),
      answers: (turn?.answers ?? []).flatMap((answer, seat) =>
        answer
          ? {
              name: `${marks[seat]} · ${labels[seat]}`,
              order: printAnswer(answer),
              isFault: Boolean(answer.fault ?? answer.forfeit),
              log: stripVTControlCharacters(answer.log).trimEnd(),
            }
          : [],
      ),
      events: turn ? tell(turn.events) : [printEnd(match)],
    };
  });
  // With no `<` left, no name or log can close the element that holds it.
  const data = JSON.stringify({ title: printTitle(game, match), steps }).replaceAll('<', '\\u003c');
  return readFileSync(packagePath('assets', 'arena-page.html'), 'utf8').replace('"MATCH"', () => data);
}
