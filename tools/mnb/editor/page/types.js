/**
 * What the server sends.
 * @typedef {[x: number, y: number]} Cell  y is up
 * @typedef {[x: number, y: number, block: number]} Cube
 * @typedef {[x: number, y: number, mark: string]} Mark  "#" must be filled, and "?" may be
 * @typedef {Record<string, string>} Names  by language
 * @typedef {{letter: string, name: string, cells: Cell[], colour: string, shown: string}} Block
 * @typedef {{kind: string, tilted: boolean, names: Names, cubes: Cube[]}} Face
 * @typedef {{deck: string, names: Names, count: number}} ShelfDeck
 * @typedef {{fills: Cube[][], why: string, nearest: Cube[]}} Fills
 *
 * @typedef {Face & {
 *   outline: Mark[] | null, hand: number[], points: number, range: [number, number],
 *   copies: number, blank: boolean, mistakes: string[], typed: string,
 * }} Card  as it is typed; 0 points means that it is rated
 *
 * @typedef {{
 *   kind: string, sound: boolean, cubes: Cube[], falling?: number | null, points?: number,
 *   suggested?: number, likeness?: string, apart?: string,
 * }} Verdict
 *
 * @typedef {{
 *   file: string, revision: string, warning: string, title: Names, blocks: Block[],
 *   limits: {width: number, height: number, name: number, cards: number, blocks: number},
 *   order: string[], cards: Record<string, Card>, canUndo: boolean, canRedo: boolean,
 * }} Deck  `order` has each card's key
 */
export {};
