// What `ui/zones/kinds.py` and this folder's Python send, and the part of `t` that is used here.

/**
 * @typedef {{card: string, copies: number, notes: string[]}} Piece
 * @typedef {{type: "Cards", label: string, pieces: Piece[], detail: string}} Cards
 * @typedef {{type: "Pile", label: string, size: number, top: Piece}} Pile
 * @typedef {{type: "Counter", label: string, value: string, symbol: string}} Counter
 * @typedef {{type: "Track", label: string, last: number, positions: number[], marked: number[]}} Track
 * @typedef {{type: "Dice", label: string, faces: string[], sides: number}} Dice
 * @typedef {{type: "Grid", label: string, rows: (string | number)[][]}} Grid
 * @typedef {{type: "Note", label: string, text: string}} Note
 * @typedef {{key: string, seat: number | null, zone: Cards | Pile | Counter | Track | Dice | Grid | Note}} Laid
 * @typedef {{id: string, verb: string, args: unknown[], label: string}} Action
 * @typedef {Record<string, unknown>} Attributes
 */

/**
 * @typedef {object} Table
 * @property {{cover: string}} kit
 * @property {{totems: string[], figures: string[], drawn: string[], secretHands: boolean}} box
 * @property {{zones: Laid[]}} extras
 * @property {[string, string[]][]} clicks
 * @property {number | null} rolledAt
 * @property {number | null} seat
 * @property {number | null} by
 * @property {number[]} toMove
 * @property {{name: string}[]} players
 * @property {Action[]} actions
 * @property {string[]} pointed
 * @property {Set<string>} offered
 * @property {{chosen?: string[], hinted?: string}} local
 * @property {() => void} redraw
 * @property {(id: string, label?: string) => Attributes} click
 * @property {(id: string, attributes?: Attributes) => unknown} button
 * @property {(name: string, attributes: Attributes, ...over: unknown[]) => unknown} card
 * @property {(attributes: Attributes, ...over: unknown[]) => unknown} back
 * @property {(seat: number) => unknown} nameplate
 * @property {(name: string) => unknown} motif
 * @property {(text: string) => unknown} rich
 * @property {(name: string) => {name: string, picture: string} | undefined} face
 */

/**
 * @typedef {object} Moves
 * @property {(piece: string, label: string) => Attributes | null} on A button's attributes, if a move lies on this piece.
 * @property {(piece: string) => string} word What a click on it does, in a word or two.
 * @property {(zone: string) => unknown} choice The moves to choose from, once a piece in this zone is picked.
 * @property {() => unknown} buttons
 */

export {};
