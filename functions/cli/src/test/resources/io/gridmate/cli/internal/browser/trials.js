// Plays and explains boards for PageRulesTest, which runs this after the modules of the pages.
/* global CoinsPosition, Explanation, Game, Grid, HunterPosition, flipWords */

let seed = 1;

function pick(items) {
  seed = (seed * 48271) % 2147483647;
  return items[seed % items.length];
}

/** For each record, a whole game in which the user makes random moves and takes some back, and the explanation. */
export function tryRecords(lines) {
  return lines
    .trim()
    .split("\n")
    .map((line) => {
      const record = JSON.parse(line);
      const grid = new Grid(record);
      const cells = [...Array(grid.length).keys()];
      const partners = grid.readPartners(record.partners);
      const start = record.start ? grid.cellAt(record.start.row, record.start.col) : -1;
      const position = new HunterPosition(grid, partners, start);
      const game = new Game(position, pick([0, 1]));
      while (!game.outcome) {
        game.choose(pick(position.token < 0 ? cells.filter((cell) => grid.isFree(cell)) : position.steps));
        if (pick([true, false, false])) {
          game.undo();
        }
      }
      const why = new Explanation(grid, partners);
      const letter = (cell) =>
        why.isMissable(cell) ? "D" : why.isBottleneck(cell) ? "A" : grid.isFree(cell) ? "C" : "#";
      return {
        moves: position.moves,
        ratings: game.turns.map((turn) => turn.rating.toUpperCase()),
        ownMistakes: game.turns.filter((turn) => !turn.byUser && turn.rating === "mistake").length,
        regions: cells.map(letter).join(""),
        trap: [...why.flip],
        flip: flipWords(record, why),
      };
    });
}

/** The positions, on all rows up to a length, where the winner or the best move is not that of plain search. */
export function coinsFaults(longest) {
  const faults = [];
  for (let length = 2; length <= longest; length++) {
    for (let bits = 0; bits < 1 << length; bits++) {
      const cells = Array.from({ length }, (_, cell) => "AB"[(bits >> cell) & 1]).join("");
      searchCoins(new CoinsPosition(cells), new Map(), faults);
    }
  }
  return faults;
}

function searchCoins(position, known, faults) {
  const { runs, cells, moves } = position;
  const key = JSON.stringify([cells, runs, moves.length % 2]);
  if (!known.has(key)) {
    const winning = [];
    for (const run of runs) {
      for (let from = run.from; from <= run.to; from++) {
        for (let to = from; to <= run.to && to - from + 1 < position.emptyCells; to++) {
          position.play({ from, to });
          winning.push(...(searchCoins(position, known, faults) ? [] : [position.describe({ from, to })]));
          position.undo();
        }
      }
    }
    known.set(key, position.isOver ? cells[runs[0].from] === "AB"[moves.length % 2] : winning.length > 0);
    const missesWin = winning.length > 0 && !winning.includes(position.describe(position.bestMove()));
    if (position.moverWins !== known.get(key) || missesWin) {
      faults.push(key);
    }
  }
  return known.get(key);
}
