// Boards to begin with, as JSON boards. The page opens on the first.

export const SAMPLES = [
  {
    name: "The cellar",
    grid: [
      "#....##.....",
      "..#.....#.#.",
      "..#.###.#...",
      "....#.....##",
      ".##.#.##....",
      "....#..#.#..",
      "#.#......#.#",
    ],
  },
  {
    name: "A chessboard without two corners",
    grid: ["#.......", ...Array(6).fill("........"), ".......#"],
  },
  {
    name: "The king's garden",
    grid: ["..#...#..", ".##.#.##.", "...##....", "##.#..###", "...#.#...", ".#...#.#."],
    steps: "king",
    token: "2,2",
  },
  {
    name: "A knight's courtyard",
    grid: [".....", ".....", ".....", ".....", "....."],
    steps: "knight",
  },
  {
    name: "A maze with thin walls",
    grid: Array(5).fill("........"),
    walls: ["_.|._+._", ".+._.|_.", "|._|+.+.", "._|._.|.", "|..|...."],
    token: "0,0",
  },
  { name: "Row and coins", cells: "BABAABAB" },
];
