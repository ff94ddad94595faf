// The fields of a record that the pages read. docs/records.md describes them.

/**
 * @typedef {object} RecordHead
 * @property {string} source
 * @property {number} index
 * @property {string} [name]
 * @property {{ code: string, message: string }[]} [warnings]
 */

/**
 * @typedef {object} HunterFields
 * @property {"solved"} status
 * @property {"hunter"} game
 * @property {"first" | "second"} play
 * @property {number} rows
 * @property {number} cols
 * @property {number} freeCells
 * @property {number} matchingSize
 * @property {number} winningStartCount
 * @property {{ row: number, col: number } | null} start
 * @property {string[]} partners
 * @property {string[]} winningStarts
 * @property {Record<string, Step>} [steps]
 * @property {{ row: number, col: number } | null} [token]
 * @property {string[] | null} [walls]
 * @property {{ forced: string[] | null, unique: boolean | null }} [explanation]
 */

/**
 * @typedef {object} CoinsFields
 * @property {"solved"} status
 * @property {"row-and-coins"} game
 * @property {"first" | "second"} play
 * @property {string} cells
 * @property {Span | null} opening
 */

/** @typedef {[down: number, right: number]} Step */
/** @typedef {{ from: number, to: number }} Span both ends included */
/** @typedef {RecordHead & HunterFields} HunterRecord */
/** @typedef {RecordHead & CoinsFields} CoinsRecord */
/** @typedef {HunterRecord | CoinsRecord} SolvedRecord */
/** @typedef {RecordHead & { status: "rejected", error: Rejection }} RejectedRecord */
/** @typedef {{ code: string, message: string, suggestions?: Record<string, string>[] }} Rejection */

export {};
