// Integers only, so that a stored match replays alike on every Node version. Every rounding treats a
// number and its negative alike, so that neither side of the field is favoured.

/** A place or a vector. The origin is the field's centre, and y grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Moments within a turn are counted in ticks, this many to a step. */
export const TICKS = 1000;

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const length = (vector: Point): number => squareRoot(dot(vector, vector));
export const distance = (a: Point, b: Point): number => length(minus(a, b));

/** Rounded down. The corrections make it exact whatever the last digit of `Math.sqrt`. */
export function squareRoot(square: number): number {
  const root = Math.floor(Math.sqrt(square));
  if (root * root > square) return root - 1;
  return (root + 1) * (root + 1) <= square ? root + 1 : root;
}

/** The vector times a fraction, rounded towards zero. */
export function scaled(vector: Point, numerator: number, denominator = 1): Point {
  return { x: ((vector.x * numerator) / denominator) | 0, y: ((vector.y * numerator) / denominator) | 0 };
}

export function withLength(vector: Point, wanted: number): Point {
  return scaled(vector, wanted, length(vector));
}

/** As `withLength`, but never shorter than wanted: what is put on a circle is not inside it. */
export function ontoCircle(vector: Point, radius: number): Point {
  const from = length(vector);
  const stretch = (part: number) => (Math.sign(part) * Math.ceil((Math.abs(part) * radius) / from)) | 0;
  return { x: stretch(vector.x), y: stretch(vector.y) };
}

/**
 * The ticks until a point at `offset` from a circle's centre, moving by `velocity` a step, first touches the
 * circle; Infinity if it never does. The whole line is tested, so no speed can jump the circle.
 */
export function ticksToTouch(offset: Point, velocity: Point, radius: number): number {
  const outside = dot(offset, offset) - radius * radius;
  if (outside <= 0) return 0;
  const closing = -dot(offset, velocity);
  if (closing <= 0) return Infinity;
  const speedSquared = dot(velocity, velocity);
  const discriminant = closing * closing - speedSquared * outside;
  if (discriminant < 0) return Infinity;
  return Math.floor((TICKS * (closing - squareRoot(discriminant))) / speedSquared);
}
