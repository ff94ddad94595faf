package io.gridmate.tools.referee;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.HunterGame;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LiveGame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Probes a hunter program. Before each move it simulates a few dozen continuations, in which the program repeats the
 * replies that it is known to give and otherwise moves at random, and it follows the most promising one.
 *
 * <p>A continuation earns a point for each move whose reply is unknown, which favours long games in new places. It
 * earns many more for trapping the program, in proportion to the chance of the guesses on the way, which steers towards
 * positions where a wrong reply exists. A move takes the same time on a board of any size, the placement aside.
 */
final class HunterProber implements Prober {
    private static final int SIMULATIONS = 24;
    private static final int DEPTH = 30;
    private static final double TRAP_POINTS = 100;
    /** Shared among the times that a move was played, so that the less used of two known ways is preferred. */
    private static final double KNOWN_POINTS = 0.1;
    /** What a point is worth if it comes one move later. */
    private static final double DISCOUNT = 0.95;

    /** The referee's moves in one continuation. */
    private record Plan(List<ProbedCell> moves, double points) {
        static final Plan NONE = new Plan(List.of(), -1);
    }

    private final Board board;
    private final RandomGenerator random;
    private final Map<Cell, ProbedCell> cells = new HashMap<>();
    private final List<ProbedCell> played = new ArrayList<>();

    /** The rest of the plan that the last move began. */
    private List<ProbedCell> planned = List.of();

    HunterProber(Board board, RandomGenerator random) {
        this.board = board;
        this.random = random;
    }

    @Override
    public void newGame() {
        played.forEach(cell -> cell.visited = false);
        played.clear();
        planned = List.of();
    }

    @Override
    public boolean learn(DialogueMove move) {
        ProbedCell reply = at(new Cell(move.x(), move.y()));
        boolean surprising = !played.isEmpty() && played.get(played.size() - 1).learnReply(reply);
        visit(reply, played);
        return surprising;
    }

    @Override
    public DialogueMove choose(LiveGame live, Set<DialogueMove> avoid) {
        List<ProbedCell> candidates = sampleLegalMoves((HunterGame) live.game(), avoid);
        Plan best = !planned.isEmpty() && candidates.contains(planned.get(0)) ? simulate(planned) : Plan.NONE;
        for (int i = 0; i < (candidates.size() == 1 ? 1 : SIMULATIONS); i++) {
            // Every other simulation varies the end of the best plan, and the rest start afresh.
            List<ProbedCell> beginning = i % 2 == 0
                    ? List.of(candidates.get(random.nextInt(candidates.size())))
                    : best.moves.subList(0, 1 + random.nextInt(best.moves.size()));
            Plan plan = simulate(beginning);
            best = plan.points() > best.points() ? plan : best;
        }
        ProbedCell move = best.moves().get(0);
        planned = best.moves().subList(1, best.moves().size());
        visit(move, played);
        return DialogueMove.of(move.cell);
    }

    /** Reservoir sampling, since any free cell of a huge board is a legal placement. */
    private List<ProbedCell> sampleLegalMoves(HunterGame game, Set<DialogueMove> avoid) {
        List<Cell> sample = new ArrayList<>();
        int[] seen = {0};
        game.legalMoves().filter(cell -> !avoid.contains(DialogueMove.of(cell))).forEach(cell -> {
            int place = random.nextInt(++seen[0]);
            if (sample.size() < SIMULATIONS) {
                sample.add(cell);
            } else if (place < SIMULATIONS) {
                sample.set(place, cell);
            }
        });
        return sample.stream().map(this::at).toList();
    }

    /** Plays on with these moves while they are legal, and then with random ones. Takes every move back afterwards. */
    private Plan simulate(List<ProbedCell> beginning) {
        List<ProbedCell> moves = new ArrayList<>();
        List<ProbedCell> visited = new ArrayList<>();
        double points = 0;
        double weight = 1;
        double chance = 1;
        for (ProbedCell move = beginning.get(0); move != null && moves.size() < DEPTH; weight *= DISCOUNT) {
            moves.add(move);
            visit(move, visited);
            ProbedCell known = move.expectedReply();
            ProbedCell reply = known != null ? known : randomExit(move);
            if (reply == null) {
                points += weight * chance * TRAP_POINTS;
                break;
            }
            points += weight * (known != null ? KNOWN_POINTS / move.timesAnswered : 1);
            chance /= known != null ? 1 : exitCount(move);
            visit(reply, visited);
            move = nextMove(reply, moves.size() < beginning.size() ? beginning.get(moves.size()) : null);
        }
        visited.forEach(cell -> cell.visited = false);
        return new Plan(moves, points);
    }

    /** A move that traps the program, or else the wanted one, or else any. */
    private @Nullable ProbedCell nextMove(ProbedCell token, @Nullable ProbedCell wanted) {
        ProbedCell choice = null;
        for (ProbedCell next : neighbours(token)) {
            if (!next.visited && exitCount(next) == 0) {
                return next;
            } else if (!next.visited && next.equals(wanted)) {
                choice = next;
            }
        }
        return choice != null ? choice : randomExit(token);
    }

    private @Nullable ProbedCell randomExit(ProbedCell token) {
        int skipped = random.nextInt(Math.max(1, exitCount(token)));
        for (ProbedCell next : neighbours(token)) {
            if (!next.visited && skipped-- == 0) {
                return next;
            }
        }
        return null;
    }

    private int exitCount(ProbedCell token) {
        int count = 0;
        for (ProbedCell next : neighbours(token)) {
            count += next.visited ? 0 : 1;
        }
        return count;
    }

    private ProbedCell[] neighbours(ProbedCell token) {
        if (token.neighbours == null) {
            token.neighbours =
                    board.neighbours(token.cell).stream().map(this::at).toArray(ProbedCell[]::new);
        }
        return token.neighbours;
    }

    private ProbedCell at(Cell cell) {
        return cells.computeIfAbsent(cell, ProbedCell::new);
    }

    private static void visit(ProbedCell cell, List<ProbedCell> trail) {
        cell.visited = true;
        trail.add(cell);
    }
}
