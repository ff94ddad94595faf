package io.gridmate.benchmarks.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** A Markdown table, printed row by row as the figures come in. */
final class Report {
    private static final MathContext THREE_DIGITS = new MathContext(3);

    private final List<String> columns;
    private final List<List<Double>> averaged = new ArrayList<>();

    Report(String title, List<String> columns) {
        this.columns = List.copyOf(columns);
        System.out.println("\n### " + title + "\n\n| | " + String.join(" | ", columns) + " |");
        System.out.println("|---|" + "--:|".repeat(columns.size()));
    }

    void row(Kind kind, List<Double> figures) {
        if (kind.countsInMean()) {
            averaged.add(figures);
        }
        row(kind.name(), figures);
    }

    void row(String name, List<Double> figures) {
        System.out.println("| " + name + " | "
                + String.join(" | ", figures.stream().map(Report::text).toList()) + " |");
    }

    void printGeometricMean() {
        if (averaged.size() < 2) {
            return;
        }
        List<Double> means = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            double logs = 0;
            for (List<Double> figures : averaged) {
                logs += Math.log(figures.get(column));
            }
            means.add(Math.exp(logs / averaged.size()));
        }
        row("**mean**", means);
    }

    private static String text(double figure) {
        return Double.isFinite(figure)
                ? BigDecimal.valueOf(figure).round(THREE_DIGITS).toPlainString()
                : "time limit";
    }
}
