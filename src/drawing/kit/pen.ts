import type { CanvasRenderingContext2D } from 'canvas';
import { at } from '../../lib/at.ts';
import { CAPITAL_HEIGHT, FONT, fillName, fitName } from './lettering.ts';
import { type Colour, cssOf } from './palette.ts';

export type Point = readonly [x: number, y: number];

/** A plain colour fills. An `edge` is drawn behind the fill and shows `width` (2 by default) beyond it. */
export type Style = Colour | { fill: Colour; edge: Colour; width?: number };

export interface Stroke {
  colour: Colour;
  width: number;
  dash?: number[];
  /** An outline, 1.5 wide, on both sides. */
  edge?: Colour;
}

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** Clockwise, in radians. */
  angle?: number;
  opacity?: number;
}

/** The look of nearly everything: a flat colour in a dark outline. */
export const inked = (fill: Colour, width = 2): Style => ({ fill, edge: 'ink', width });

/** Draws shapes in the palette's colours. Boxes, like discs and text, are placed by their centre. */
export class Pen {
  constructor(private readonly context: CanvasRenderingContext2D) {
    context.lineJoin = 'round';
    context.lineCap = 'round';
  }

  disc(x: number, y: number, radius: number, style: Style): void {
    this.oval(x, y, radius, radius, style);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, style: Style): void {
    this.context.beginPath();
    this.context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
    this.fill(style);
  }

  box(x: number, y: number, width: number, height: number, corner: number, style: Style): void {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, corner);
    this.fill(style);
  }

  /** A closed shape through some points, or along an SVG path of absolute M, L and Q commands. */
  shape(path: string | readonly Point[], style: Style): void {
    this.trace(path);
    this.context.closePath();
    this.fill(style);
  }

  line(path: string | readonly Point[], stroke: Stroke): void {
    this.trace(path);
    this.stroke(stroke);
  }

  /** A circle, or the arc that runs clockwise between two angles. */
  ring(x: number, y: number, radius: number, stroke: Stroke, from = 0, to = 2 * Math.PI): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, from, to);
    this.stroke(stroke);
  }

  /** Digits and capitals, `size` high. */
  text(text: string, x: number, y: number, size: number, style: Style): void {
    // Outlines of a large font, scaled down, are free of the hinting that differs between systems.
    this.placed({ x, y: y + size / 2, scale: size / CAPITAL_HEIGHT }, () => {
      this.context.font = FONT;
      this.context.textAlign = 'center';
      if (typeof style !== 'string') {
        this.context.strokeStyle = cssOf(style.edge);
        this.context.lineWidth = (2 * (style.width ?? 2) * CAPITAL_HEIGHT) / size;
        this.context.strokeText(text, 0, 0);
      }
      this.context.fillStyle = cssOf(typeof style === 'string' ? style : style.fill);
      this.context.fillText(text, 0, 0);
    });
  }

  /**
   * Anyone's name, from `x`, with capitals `size` high, cut short to fit in `room`. A `tag` that tells them from
   * others follows it whole, and stands alone for a name that cannot be drawn.
   */
  label(name: string, x: number, y: number, size: number, colour: Colour, room: number, tag = ''): void {
    this.placed({ x, y: y + size / 2, scale: size / CAPITAL_HEIGHT }, () => {
      this.context.fillStyle = cssOf(colour);
      fillName(this.context, fitName(name, room / size, tag));
    });
  }

  /** Draws about another origin: moved, scaled, turned or faded. */
  placed({ x = 0, y = 0, scale = 1, angle = 0, opacity = 1 }: Placement, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    this.context.scale(scale, scale);
    this.context.globalAlpha *= opacity;
    draw();
    this.context.restore();
  }

  /** Draws only inside the shape that was drawn last. */
  inside(draw: () => void): void {
    this.context.save();
    this.context.clip();
    draw();
    this.context.restore();
  }

  private trace(path: string | readonly Point[]): void {
    this.context.beginPath();
    if (typeof path !== 'string') {
      for (const [x, y] of path) this.context.lineTo(x, y);
      return;
    }
    for (const command of path.split(/(?=[MLQ])/)) {
      const numbers = command.slice(1).trim().split(' ').map(Number);
      const [x, y] = [at(numbers, 0), at(numbers, 1)];
      if (command.startsWith('M')) this.context.moveTo(x, y);
      else if (command.startsWith('L')) this.context.lineTo(x, y);
      else this.context.quadraticCurveTo(x, y, at(numbers, 2), at(numbers, 3));
    }
  }

  private fill(style: Style): void {
    if (typeof style !== 'string') this.stroke({ colour: style.edge, width: 2 * (style.width ?? 2) });
    this.context.fillStyle = cssOf(typeof style === 'string' ? style : style.fill);
    this.context.fill();
  }

  private stroke({ colour, width, dash = [], edge }: Stroke): void {
    if (edge) this.stroke({ colour: edge, width: width + 3, dash });
    this.context.strokeStyle = cssOf(colour);
    this.context.lineWidth = width;
    this.context.setLineDash(dash);
    this.context.stroke();
    this.context.setLineDash([]);
  }
}
