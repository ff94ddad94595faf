package io.gridmate.pipeline.internal.job;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.bulk.Totals;
import io.gridmate.pipeline.internal.json.Json;
import java.util.List;
import java.util.stream.Stream;

/** Totals and the first few failures: an account of any number of files that still fits in a payload. */
record Ledger(Totals totals, List<String> firstFailures) {
    static final Ledger EMPTY = new Ledger(Totals.NONE, List.of());

    /** With these two, the text fits the 32,768 characters of an execution's cause. */
    private static final int NAMED_FAILURES = 10;

    private static final int FAILURE_CHARACTERS = 2500;

    static Ledger of(Json json) {
        if (!json.isPresent()) {
            return EMPTY;
        }
        Counts boards = new Counts(
                json.get("first").number(),
                json.get("second").number(),
                json.get("rejected").number());
        Totals totals = new Totals(
                boards,
                json.get("analyzed").number(),
                json.get("unchanged").number(),
                json.get("failed").number());
        return new Ledger(
                totals,
                json.get("firstFailures").items().stream().map(Json::text).toList());
    }

    static Json failure(String location, String reason) {
        return Json.object().with("file", location).with("reason", reason);
    }

    static Ledger of(Totals done, List<Json> failures) {
        List<String> named =
                failures.stream().limit(NAMED_FAILURES).map(Ledger::inWords).toList();
        return new Ledger(new Totals(done.boards(), done.analyzed(), done.unchanged(), failures.size()), named);
    }

    private static String inWords(Json failure) {
        String file = failure.get("file").text();
        String reason = failure.get("reason").text();
        String words = reason.contains(file + ":") ? reason : file + ": " + reason;
        return words.substring(0, Math.min(words.length(), FAILURE_CHARACTERS));
    }

    Ledger plus(Ledger other) {
        Stream<String> all = Stream.concat(firstFailures.stream(), other.firstFailures.stream());
        return new Ledger(totals.plus(other.totals), all.limit(NAMED_FAILURES).toList());
    }

    Json counts() {
        return Json.object()
                .with("files", totals.files())
                .with("analyzed", totals.analyzed())
                .with("unchanged", totals.unchanged())
                .with("failed", totals.failed())
                .with("boards", totals.boards().boards())
                .with("first", totals.boards().first())
                .with("second", totals.boards().second())
                .with("rejected", totals.boards().rejected());
    }

    Json toJson() {
        return counts().with("firstFailures", firstFailures);
    }
}
