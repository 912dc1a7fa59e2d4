/** All that is needed to go on with a game. */
interface SavedGame {
  players: number;
  variant: string | null;
  section: string | null;
  /** Null is a person. */
  bots: (string | null)[];
  seed: number;
  navigate: boolean;
  history: Json[];
  fingerprint?: string;
}

type Token = { spot: string; kind: string; seat?: number };

/** One sentence of the story, and what it does on the table. Those of one `turn` are one paragraph. */
interface Beat {
  turn: number;
  text: string;
  seat?: number;
  /** How long it is dwelt on. */
  weight?: "small" | "usual" | "large";
  dice?: number[];
  path?: string[];
  /** Who drives the path, if not `seat`. */
  mover?: number;
  /** A fresh start: where all pawns go. */
  pawns?: string[];
  lays?: Token;
  lifts?: Token;
  /** A card that all may see. */
  art?: string;
}

/** A legal choice. With a `spot`, it can be clicked on the map; with a `card`, it is made with that card. */
type Offer = { choice: Json; label: string; spot?: string; from?: string; card?: string | null };
type HeldCard = { id: string; art: string; name: string; count: number };
type Standing = {
  seat: number;
  name: string;
  bot: string;
  facts: string[];
  pawn?: string;
  vehicle?: { art: string; name: string };
};
type Turning = { stage: string; spot: string; place: string; total: number; asked: number; wrong: number };
type Kept = { game: SavedGame | null; recorded: { game: string; file: string } | null; turnings: Turning[] };

interface Told {
  kept: Kept;
  /** Who must decide. */
  seat: number | null;
  /** The screen must be handed over first, so no hand and no choices are here. */
  covered: boolean;
  ending: string | null;
  winners: number[];
  beats: Beat[];
  seats: Standing[];
  heading: string;
  pawns: string[];
  tokens: Token[];
  question: string;
  offers: Offer[];
  cards: HeldCard[];
  stage?: number;
  junction?: { dot: string; path: string[]; entry: { number: number; total: number } } | null;
  circuit?: string;
}

/** A game's board for playing on. */
interface Ground {
  art: Children;
  box: Box;
  locate: Locate;
  /** Of a pawn, in millimetres. */
  radius: number;
  /** How much to show around the action, if not the whole. */
  closeUp?: number;
  painting?: boolean;
}
