/** What the page's modules share, and what forge sends them. */

type Json = Record<string, any>;
type Props = Record<string, any>;
type View = { tag: string; props: Props; children: Child[] };
type Child = View | string | Node;
type Children = Child | number | boolean | null | undefined | Children[];

type Point = [number, number];
type Box = { x: number; y: number; width: number; height: number };
/** A position `pos` lies at x + pos[0] × scale, y − pos[1] × scale. */
type Frame = { scale: number; x: number; y: number };
/** Where a dot or a space lies: nowhere, if it is not on the map. */
type Locate = (spot: string) => Point[];

type Sending = { file?: File; signal?: AbortSignal };
type Uploaded = { image: string; width: number; height: number };
type Progress = { job: string; what: string; done: number; total: number };
type Notice = {
  text: string;
  kind: "news" | "trouble";
  lasting?: boolean;
  action?: { label: string; run: () => unknown };
};

interface State {
  track: Track | null;
  page: string;
  players: number;
  variant: string | null;
  /** The circuit whose odds are shown, if it is not the first. */
  section: string | null;
  saving: boolean;
  cutOff: boolean;
  notices: Notice[];
}

interface Track {
  track: string;
  /** The name under which it was opened, which a bundled track's copy keeps. */
  copyOf?: string;
  name: string;
  bundled: boolean;
  revision: string;
  ok: boolean;
  /** The numbers of players on offer. */
  tables: number[];
  editable: boolean;
  problems: Problem[];
  undo: string | null;
  redo: string | null;
  overwritten: string;
  game: { key: string; title: string; section: string; bots: string[]; usual_bot: string } | null;
  logo?: string | null;
  board?: string | number[] | null;
  variants?: string[];
  sections?: string[];
  rules?: RuleOption[];
  mendable?: { usual: string[]; all: string[]; off_board: string[] } | null;
  /** A RallyDrawing or a SmashDrawing, as `game` tells. */
  drawing: any;
  /** Of the edit that led to it. */
  label?: string;
  made?: string | null;
}

interface Problem {
  severity: "error" | "warning" | "note";
  message: string;
  hint: string;
  file: string | null;
  line: number | null;
  source: string;
  spots: string[];
}

interface RuleOption {
  name: string;
  description: string;
  value: boolean | number | string;
  default: boolean | number | string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
}

type Listed = { track: string; name: string; game: string | null };
interface Shelf {
  folder: string;
  bundled: Listed[];
  own: Listed[];
  games: { key: string; title: string; sizes: Record<string, string> }[];
  landscapes: string[];
}

type Estimate = { value: number | null; low: number | null; high: number | null };
type Heat = { name: string; section?: string; unit?: string; spots: Record<string, number> };
type RowOdds = { id: string; worth?: Estimate; win_rate?: Estimate };
interface Odds {
  games: number;
  stalled: number;
  seats: { win_rate: number }[];
  minutes: Estimate;
  seat_gap: Estimate;
  fair_gap: number;
  verdict: string;
  findings: { code: string; text: string; advice: string }[];
  heats: Heat[];
  sections: { name: string; opener_wins: Estimate }[];
  vehicle_gap?: Estimate | null;
  cards?: RowOdds[];
  vehicles?: RowOdds[] | null;
}

type TableOdds = { players: number; seat_gap: Estimate };
interface Mending {
  id: string;
  fair: boolean;
  verdict: string;
  missed: { label: string; after: string; wanted: string }[];
  changes: { text: string; gain_text: string; spots: string[] }[];
  before: TableOdds[];
  after: TableOdds[];
  /** For each revision that it has led to, the changes taken. */
  revisions: Record<string, number[]>;
}
type Suggestion = {
  name: string;
  route: string[];
  cps: string[];
  length: number;
  minutes: number;
  opener_wins: number;
  rally_seat_gap: number;
};

type PrintedFile = { file: string; pages: number; bytes: number };
type Printout = { track: string; printout: string; files: PrintedFile[]; problems: Problem[]; notes?: string[] };

/** The art that a map would like to show. With `seen` and `pixel`, the part on screen is sharpened. */
type Wish = {
  track: Track;
  key: string | null;
  width: number;
  height: number;
  frame?: Frame;
  seen?: Box;
  pixel?: number;
};
type Painted = { url: string; box: Box; key: string | null; frame?: Frame };

type Drag = { move(point: Point): void; drop(withAlt: boolean): void; cancel(): void };
interface Tool<T> {
  pick(point: Point, reach: number): T | null;
  click(target: T | null, point: Point): unknown;
  /** A double click. */
  open?(target: T | null): unknown;
  /** Without a drag, the map pans. */
  grab?(target: T, grip: Point): Drag | null;
  /** Where the keys' cursor hops to. */
  stops(): Point[];
  name(target: T): string;
  live(target: T | null, point: Point | null): Children;
}

/** With `wide`, that takes the place of the map. */
type Panel = { key: string; title: Children; view: () => Children; wide?: () => Children };

/** A game's share of the Draw page. */
interface Desk {
  viewport: import("./viewport.js").Viewport;
  tools: { key: string; title: string; icon: string; letter: string }[];
  take(tool: string): void;
  showAll(): void;
  showSpots(spots: string[]): void;
  reset(): void;
  /** Draws the map, and gives what lies over it. */
  map(track: Track): { tool: string; hint: Children; layers: Children; inspector: Children; status: Children };
  panels(track: Track): Panel[];
  key(key: string): boolean;
}
