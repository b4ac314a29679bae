// What a bot's author sees. It imports nothing, so that its declarations stand alone in the package.

/** As a player reads it: `A1` is top left, and `C2` is the third tile of the second row. */
export type Tile = string;
/** As a player types it, such as `up left`, `bomb down` or `stay`. */
export type Order = string;
/** A player's number, from 0. */
export type Seat = number;
export type Item = 'bomb' | 'reach' | 'needle' | 'shield' | 'remote' | 'kick';

/** What a bot is given each turn. It holds only what a player sees. */
export type Turn = GridTurn | TanksTurn;

export interface GridTurn extends AnyTurn {
  readonly game: 'bomber' | 'classic' | 'bubbles' | 'party';
  readonly board: GridData;
}

export interface TanksTurn extends AnyTurn {
  readonly game: 'tanks';
  readonly board: TanksData;
}

export interface AnyTurn {
  /** The version of the game's rules. */
  readonly rules: number;
  readonly seat: Seat;
  /** By seat, as are `playing`, `scores` and `lastOrders`. */
  readonly teams: readonly number[];
  /** From 1. */
  readonly turn: number;
  /** The turn after which the match ends at the latest, as things stand. */
  readonly lastTurn: number;
  readonly playing: readonly boolean[];
  readonly scores: readonly number[];
  /** The board as text, for a log. */
  readonly position: string;
  /** Empty on turn 1, and `null` for someone who is out. */
  readonly lastOrders: readonly (Order | null)[];
  readonly legalOrders: readonly Order[];
  /** Those that are sure to cost you dearly, whatever you do next. */
  readonly deadlyOrders: readonly Order[];
  /** For a bot's file: a little JSON, at first `{}`, that it may change and gets back next turn. */
  memory?: Record<string, unknown>;
}

export interface Player {
  readonly seat: Seat;
  readonly team: number;
  /** `null` once out. */
  readonly tile: Tile | null;
  readonly score: number;
  /** For how many more turns nothing hurts them. */
  readonly shield: number;
}

export interface GridPlayer extends Player {
  readonly hearts: number;
  /** Sticks of dynamite in hand. */
  readonly sticks: number;
  /** Bombs in hand. */
  readonly bombs: number;
  /** Bombs owned, in hand or on the board. */
  readonly capacity: number;
  readonly reach: number;
  /** Whether their last walk ended in a bump. */
  readonly bumped: boolean;
  /** The last turn that they ended on the crown, or 0. */
  readonly crownedAt: number;
  /** Turns left inside a bubble, or 0 if free. */
  readonly trapped: number;
  readonly needles: number;
  /** How many of their next bubbles will wait to be set off. */
  readonly remotes: number;
  readonly canKick: boolean;
}

export interface Bomb {
  readonly tile: Tile;
  readonly owner: Seat;
  readonly reach: number;
  /** 1 if it goes off at the end of this turn, and so on; `null` if remote. Another blast may set it off sooner. */
  readonly fuse: number | null;
}

/** The board of Bomber, Classic, Bubbles or Party. A tile in none of its lists is bare floor. */
export interface GridData {
  readonly width: number;
  readonly height: number;
  /** By seat. */
  readonly players: readonly GridPlayer[];
  readonly bombs: readonly Bomb[];
  /** `null` in Classic. In Party, the middle of the hill. */
  readonly crown: Tile | null;
  /** Where the crown jumps at the end of this turn, if it does. */
  readonly nextCrown: Tile | null;
  readonly pillars: readonly Tile[];
  readonly crates: readonly Tile[];
  readonly boxes: readonly Tile[];
  readonly spikes: readonly Tile[];
  readonly rubble: readonly Tile[];
  /** Those on the floor, and in Classic those in crates too. */
  readonly items: readonly { readonly tile: Tile; readonly item: Item }[];
}

/** In thousandths of a tile, from the field's centre. `y` grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Tank extends Player {
  readonly place: Point;
  /** Whether its gun fires this turn. */
  readonly fires: boolean;
}

export interface Shell {
  readonly owner: Seat;
  readonly tile: Tile;
  readonly place: Point;
  /** Its move in a tenth of a turn. */
  readonly velocity: Point;
}

export interface TanksData {
  readonly width: number;
  readonly height: number;
  /** By seat. */
  readonly players: readonly Tank[];
  readonly shells: readonly Shell[];
  readonly rocks: readonly Tile[];
  /** The crown's middle. */
  readonly crown: Tile;
  /** Every tile on which the crown scores. */
  readonly crownTiles: readonly Tile[];
}

/** What the board of every game can tell. A board never changes. */
export interface Board<Someone extends Player> {
  /** On a board played ahead you may be out, and then your `tile` is `null`. */
  readonly me: Someone & { readonly tile: Tile };
  /** Those still playing, nearest first. */
  readonly enemies: readonly (Someone & { readonly tile: Tile })[];
  readonly isOver: boolean;
  /** Every tile, row by row. */
  readonly tiles: readonly Tile[];
  readonly legalOrders: readonly Order[];
  /** The orders that leave a way to stay unhurt, if nobody interferes. If none does, all legal orders. */
  readonly safeOrders: readonly Order[];
  /** The escape search: whether you can keep clear of all the bombs or shells that there are now. */
  readonly canEscape: boolean;
  /** Where an order ends, if nobody is in the way. */
  destination(order: Order): Tile;
  /** The danger map: 1 if the tile is hit this turn, 2 if the next, and so on; 0 if nothing will hit it. */
  danger(tile: Tile): number;
  /** The safe region: whether no bomb or shell that there is now can hit the tile. */
  isSafe(tile: Tile): boolean;
  /** Steps to a tile, or the nearest of several, round pillars, crates and rocks. `Infinity` if there is no way. */
  steps(from: Tile, to: Tile | readonly Tile[] | null): number;
  /** Rows plus columns between two tiles, whatever lies between. */
  distance(from: Tile, to: Tile): number;
  /** The same board for another seat, to ask what they can do. */
  as(seat: Seat): this;
  /**
   * The board a turn later. `others` has orders by seat, and anyone without one stays. Luck is left out: crates
   * hide nothing, a crown whose jump is not announced yet vanishes, and a hit tank stays where its drive ended.
   */
  play(order: Order, others?: Readonly<Record<Seat, Order | null | undefined>>): this;
}

export interface GridBoard extends GridData, Board<GridPlayer> {
  /** The tiles that your bomb would hit from a tile, as the board stands. */
  blast(tile: Tile): Tile[];
  /** The tiles that an order hits in this very turn, by dynamite or by a bubble on spikes. Chains are left out. */
  strikes(order: Order): Tile[];
  /**
   * Breadth-first search: the tiles of your shortest walk to a goal, round bombs too, and only over tiles that
   * `canCross` allows. Empty if you stand on a goal, and `null` if there is no way.
   */
  route(goal: Tile | null | ((tile: Tile) => boolean), canCross?: (tile: Tile) => boolean): Tile[] | null;
  /** The order that walks as much of a route as a turn allows. `stay` if there is none. */
  follow(route: readonly Tile[] | null): Order;
}

export interface TanksBoard extends TanksData, Board<Tank> {
  /** The shares of the enemy's orders, from 0 to 1, against which an order hits and is hit, now or for certain later. */
  odds(order: Order): { hit: number; risk: number };
}
