// The user against Gridmate, in either game and on either side, with every move rated.

/**
 * What choosing a cell comes to: a move, a refusal, or neither while a move is half chosen.
 * @template Move
 * @typedef {{ move?: Move, refusal?: string }} Choice
 */

/**
 * @template Move
 * @typedef {object} Position
 * @property {string[]} sides the players' names, in the order of play
 * @property {boolean} isOver
 * @property {boolean} moverWins with best play
 * @property {string} ending why the game is over
 * @property {string} prompt what the user is to do
 * @property {() => Move} bestMove
 * @property {(cell: number) => Choice<Move>} choose
 * @property {(move: Move) => number[]} choicesFor the cells to choose in order to make a move
 * @property {() => boolean} cancelChoice drops a half-chosen move, if there is one
 * @property {(move: Move) => void} play
 * @property {() => void} undo
 * @property {(move: Move) => string} describe
 */

/**
 * A move is `winning` if it kept the win, a `mistake` if it threw the win away, and `losing` if there was none to keep.
 * @typedef {object} Turn
 * @property {boolean} byUser
 * @property {string} move
 * @property {number[]} choices
 * @property {"winning" | "mistake" | "losing"} rating
 * @property {string} better
 */

export const SIDES = ["first", "second"];

/** @template Move */
export class Game {
  /** @type {Turn[]} */
  turns = [];
  refusal = "";
  /** The cell that completed the user's last move. A double click chooses it again, which is no error. */
  lastChosen = -1;

  /**
   * @param {Position<Move>} position
   * @param {number} userSide 0 moves first, and 1 second
   */
  constructor(position, userSide) {
    this.position = position;
    this.userSide = userSide;
    this.answer();
  }

  /**
   * Plays a game again, as far as its text is legal. Gridmate always answers the same moves in the same way.
   * @template Move
   * @param {string} text
   * @param {number} cells how many the board has
   * @param {() => Position<Move>} newPosition
   */
  static fromText(text, cells, newPosition) {
    const [side, ...choices] = text.split(".");
    const game = SIDES.includes(side) ? new Game(newPosition(), SIDES.indexOf(side)) : undefined;
    for (const choice of choices) {
      if (game && !game.outcome && !game.refusal && /^\d+$/.test(choice) && Number(choice) < cells) {
        game.choose(Number(choice));
      }
    }
    return game;
  }

  /** The user's side and chosen cells, such as `first.4.7`. */
  get text() {
    return [SIDES[this.userSide], ...this.turns.flatMap((turn) => (turn.byUser ? turn.choices : []))].join(".");
  }

  /** Once a game is lost, the move that lost it. Gridmate never gives a win back, so there is at most one. */
  get lesson() {
    const index = this.turns.findIndex((turn) => turn.rating === "mistake");
    if (this.outcome !== "lost") {
      return "";
    }
    return index < 0
      ? "You made no mistake: this side loses to best play."
      : `Move ${index + 1}, ${this.turns[index].move}, lost the game: ${this.turns[index].better} would have won.`;
  }

  get isUsersTurn() {
    return this.turns.length % 2 === this.userSide;
  }

  get userWins() {
    return this.position.moverWins === this.isUsersTurn;
  }

  get canUndo() {
    return this.turns.length > this.userSide;
  }

  /** "won" or "lost" once the game is over, and otherwise empty. */
  get outcome() {
    return this.position.isOver ? (this.userWins ? "won" : "lost") : "";
  }

  get status() {
    const { position } = this;
    if (this.refusal) {
      return `${this.refusal} Try again.`;
    }
    const news = this.turns.slice(this.isUsersTurn ? -2 : -1).map(({ byUser, move, rating, better }) => {
      const ratings = { winning: "keeps the win", mistake: `was a mistake: ${better} would have won`, losing: "" };
      return byUser ? ratings[rating] && `Playing ${move} ${ratings[rating]}.` : `Gridmate plays ${move}.`;
    });
    const end = `${position.ending} ${this.userWins ? "You win!" : "Gridmate wins."}`;
    const earlierMistake = this.turns.slice(0, -2).some((turn) => turn.rating === "mistake");
    return [...news, position.isOver ? end : position.prompt, earlierMistake && this.lesson].filter(Boolean).join(" ");
  }

  /** @param {number} cell */
  choose(cell) {
    const { move, refusal = "" } = this.position.choose(cell);
    this.refusal = cell === this.lastChosen ? "" : refusal;
    if (move !== undefined) {
      this.lastChosen = cell;
      this.play(move);
      this.answer();
    }
  }

  /** Takes back the user's last move, and the answer to it. */
  undo() {
    this.refusal = "";
    this.lastChosen = -1;
    if (!this.position.cancelChoice() && this.canUndo) {
      do {
        this.position.undo();
        this.turns.pop();
      } while (!this.isUsersTurn);
    }
  }

  answer() {
    if (!this.isUsersTurn && !this.position.isOver) {
      this.play(this.position.bestMove());
    }
  }

  /** @param {Move} move */
  play(move) {
    const { position } = this;
    const better = position.moverWins ? position.describe(position.bestMove()) : "";
    position.play(move);
    const rating = !better ? "losing" : position.moverWins ? "mistake" : "winning";
    this.turns.push({
      byUser: this.isUsersTurn,
      move: position.describe(move),
      choices: position.choicesFor(move),
      rating,
      better,
    });
  }
}
