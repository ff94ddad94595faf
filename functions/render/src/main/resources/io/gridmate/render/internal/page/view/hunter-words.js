// What the pages say about a hunter board: its rules, how to win, and why.
import { counted, grouped, listed } from "../rules/words.js";

/** @import { Explanation, Region } from "../rules/explanation.js" */
/** @import { Grid } from "../rules/grid.js" */
/** @import { HunterRecord } from "../rules/record.js" */

const REGIONS_TOLD = 3;

/** @type {Record<string, string | undefined>} */
const STEP_WORDS = {
  side: "one cell up, down, left or right",
  king: "like a chess king",
  knight: "like a chess knight",
};

/** @param {Grid} grid */
export function hunterRules(grid) {
  const opening =
    grid.token < 0
      ? "The first player puts the token on any free cell."
      : `The token starts on ${grid.nameOf(grid.token)}, and the first player moves it first.`;
  const step = STEP_WORDS[grid.stepsName] ?? `by one of the steps ${grid.stepsName} (rows, columns) or its reverse`;
  const walls = grid.hasWalls ? ", never through a wall" : "";
  return `${opening} The players take turns to move it ${step} to a free cell${walls}, and each cell that it leaves \
becomes a trap. Whoever cannot move loses.`;
}

/** @type {(grid: Grid, start: number) => string} */
export function hunterAdvice(grid, start) {
  const reply = `answer each move with the other ${grid.hasSideSteps ? "half of its domino" : "end of its line"}`;
  return start < 0 ? `To win, go second and ${reply}.` : `To win, open on ${grid.nameOf(start)}, then ${reply}.`;
}

/** @type {(record: HunterRecord, explanation: Explanation) => string[]} */
export function hunterReasons(record, { grid, regions }) {
  const method = grid.hasSideSteps
    ? "Cover as many free cells as possible with dominoes."
    : "Cover as many free cells as possible with pairs of cells that are one step apart.";
  const reply = `the ${record.play} player has a reply to every move`;
  const pairs = grid.hasSideSteps ? "dominoes" : "pairs";
  const missable = `A cell is missable if some largest set of ${pairs} leaves it uncovered.`;
  const overall = {
    first: `${missable} After starting on one, ${reply}.`,
    second: `All of them can be covered, so ${reply}.`,
  };
  const atToken = {
    first: `${missable} After stepping to one, ${reply}.`,
    second: `${missable} The token cannot step to one, so ${reply}.`,
  };
  const sentences = [`${method} ${(grid.token < 0 ? overall : atToken)[record.play]}`];
  if (regions.some((region) => region.uncovered > 0)) {
    for (const region of regions.slice(0, REGIONS_TOLD)) {
      const where = `The region at ${grid.nameOf(region.first)} has ${counted(region.size, "cell")}. `;
      sentences.push((regions.length > 1 ? where : "") + regionWords(region));
    }
    const rest = regions.slice(REGIONS_TOLD);
    if (rest.length > 0) {
      const uncovered = rest.reduce((sum, region) => sum + region.uncovered, 0);
      sentences.push(
        `In ${counted(rest.length, "more region")}, ${counted(uncovered, "cell stays", "cells stay")} uncovered.`,
      );
    }
  }
  return record.explanation?.unique && record.matchingSize > 0
    ? [...sentences, "There is only one way to lay this many dominoes."]
    : sentences;
}

/** @param {Region} region */
function regionWords({ size, missable, bottlenecks, uncovered }) {
  if (uncovered === 0) {
    return "All can be covered.";
  } else if (bottlenecks === 0) {
    return size === 1 ? "A lone cell cannot be covered." : "The number of cells is odd, so 1 stays uncovered.";
  }
  const groups = bottlenecks + uncovered;
  const shape = groups === missable ? "" : `form ${grouped(groups)} groups of odd size, which `;
  return `The ${grouped(missable)} missable cells ${shape}have only ${counted(bottlenecks, "neighbour")} between them, \
so ${counted(uncovered, "stays", "stay")} uncovered.`;
}

/** @type {(record: HunterRecord, explanation: Explanation) => string} */
export function flipWords({ play }, { grid, flip }) {
  const cells = listed([...flip], (cell) => grid.nameOf(cell), "more cell");
  const which = play === "second" && grid.token < 0 ? `any one free cell, such as ${cells},` : cells;
  return cells && `Trapping ${which} would give the win to the ${play === "first" ? "second" : "first"} player.`;
}
