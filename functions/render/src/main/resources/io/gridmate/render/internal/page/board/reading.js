// The boards of a file, and the options that it is read with.
import { fetchRecords, jsonLines } from "./server.js";

/** @import { RejectedRecord, SolvedRecord } from "../rules/record.js" */

/** @typedef {Record<string, string>} Options the options of `gridmate analyze` that say how to read a file */
/** @typedef {{ record: SolvedRecord | RejectedRecord, label: string }} Listed */

const RECORD_START = /^\s*\{\s*"format"\s*:\s*"gridmate\/[12]"/;

/** @type {Record<string, ((value: string) => string) | undefined>} */
const OPTION_WORDS = {
  free: (symbols) => `“${symbols}” is free`,
  trap: (symbols) => `“${symbols}” is a trap`,
  token: (symbol) => `“${symbol}” is the token`,
  walls: (on) => `it is ${on === "true" ? "" : "not "}maze art`,
  header: (which) => `the first line is ${which === "no" ? "a row" : "the size"}`,
  game: (game) => `the game is ${game.replaceAll("-", " ")}`,
  "blank-lines": (which) => `blank lines ${which === "split" ? "part boards" : "mean nothing"}`,
};

/** @param {Options} options */
export function describeOptions(options) {
  const words = Object.entries(options).map(([name, value]) => OPTION_WORDS[name]?.(value) ?? `--${name} ${value}`);
  return words.join(", ").replace(/^./, (first) => first.toUpperCase()) || "Use no options";
}

/**
 * The server reads a board file. A result file, such as Save record writes, holds records already.
 * @type {(content: Blob | string, options: Options) => Promise<Listed[]>}
 */
export async function readBoards(content, options) {
  const file = new Blob([content]);
  const isStored = RECORD_START.test(await file.slice(0, 100).text());
  if (isStored && Object.keys(options).length > 0) {
    throw new Error("A result file states its own cells and rules, so it takes no options.");
  }
  const records = isStored ? storedRecords(await file.text()) : await fetchRecords(file, options);
  return records.map((record) => {
    // Nothing has checked a stored verdict.
    const verdict = record.status === "rejected" ? ": rejected" : isStored ? "" : `: ${record.play} player wins`;
    return { record, label: `#${record.index} ${record.name ?? ""}`.trim() + verdict };
  });
}

/** @type {(text: string) => (SolvedRecord | RejectedRecord)[]} */
function storedRecords(text) {
  try {
    return jsonLines(text);
  } catch {
    throw new Error("The result file is damaged. gridmate verify names the line.");
  }
}
