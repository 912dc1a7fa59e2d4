interface Space {
  id: string;
  /** In its tile's millimetres, as its outline is. */
  at: Point;
  outline: Point[] | null;
  pos: Point;
  cost: number | null;
  marks: string[];
  shortcut: boolean;
  may_start: boolean;
}

/** Its `at` is on the table, and its `own` on its tile. */
type LaidSpace = Space & { tile: Tile; matrix: number[]; own: Point };

/** A plain loop is one tile with an empty name. */
interface Tile {
  name: string;
  entry: string | null;
  exit: string | null;
  bend: number | null;
  frame: Frame;
  width: number;
  height: number;
  spaces: Space[];
  steps: [string, string][];
  /** Changes when its art does. Null if it has none. */
  art: string | null;
}

interface Circuit {
  name: string;
  tiles: string[];
  ramp: boolean;
  start: string | null;
  /** Null if it has errors. */
  lap_cost: number | null;
  laid: { tile: string; matrix: number[] }[];
}

type Act = [effect: string, amount: number];

/** A card or a vehicle, with the keys that its rows in the files have. */
interface DeckRow {
  id: string;
  title: string;
  text: string;
  count: number;
  /** Of each row that has a say in it. The track's own is an empty text. */
  sources: string[];
  sound: boolean;
  effect: string;
  acts?: Act[];
  times?: string[] | null;
  fired?: boolean;
  finds?: string | null;
  card?: string | null;
  amount?: number | null;
}

interface DeckOffers {
  /** The effects that each deck allows. */
  pitstop_deck: string[];
  breakdown_deck: string[];
  /** The usual amount of each effect that has one. */
  amounts: Record<string, number>;
  most_effects: number;
  types: string[];
  targets: string[];
  pictures: { cards: string[]; vehicles: string[] };
}

interface SmashDrawing {
  decks: Record<string, DeckRow[]>;
  offers: DeckOffers;
  tiled: boolean;
  tiles: Tile[];
  circuits: Circuit[];
  start: string | null;
  ramp: boolean;
  lap_cost: number | null;
  marks: Record<string, { name: string; colour: string }>;
}
