import type { Painter, Scene } from '../../../../drawing/painter.ts';
import { NOWHERE } from '../../board/grid.ts';
import type { Event } from '../../state/events.ts';
import type { Player, Position } from '../../state/position.ts';
import { drawScene } from '../scene/board.ts';
import { BoardCanvas } from '../scene/canvas.ts';
import { beforeComingBack } from '../scene/hits.ts';
import { framedCloseUp, middleOf } from './close-up.ts';
import { withTopOfTable } from './table.ts';

type PartyScene = Scene<Position, Event>;

/** Adds what a crowd needs to Bomber's painter: close-ups, the top of the table, and a field that may have grown. */
export function forParty(grid: Painter<Position, Event>): Painter<Position, Event> {
  return {
    help: grid.help,

    board(scene) {
      const player = focusOf(scene);
      if (!player) return grid.board({ ...scene, focus: undefined, viewer: undefined });
      const canvas = new BoardCanvas(scene.view, {
        middle: middleOf(scene.view, player),
        hasCoordinates: false,
      });
      drawScene(canvas, scene);
      return canvas.picture;
    },

    withScores(board, status, scene) {
      const player = focusOf(scene);
      return player ? framedCloseUp(board, status, scene, player) : withTopOfTable(board, status, scene);
    },

    frame(before, scene, progress, shrink) {
      if (before.grid.width !== scene.view.grid.width) return grid.frame(scene.view, scene, 1, shrink);
      const view = progress < 1 ? beforeComingBack(scene.view, scene.events) : scene.view;
      return grid.frame(before, { ...scene, view }, progress, shrink);
    },
  };
}

/** Someone who has stepped out is shown the whole field. */
function focusOf({ view, focus }: PartyScene): Readonly<Player> | undefined {
  return view.players.find(({ seat, tile }) => seat === focus && tile !== NOWHERE);
}
