package io.gridmate.cli.internal.stack;

/** The template's outputs that commands need. Each constant's name is the environment variable that can stand for it. */
public enum StackOutput {
    BOARDS_BUCKET("BoardsBucket"),
    RESULTS_BUCKET("ResultsBucket"),
    DEAD_LETTER_QUEUE_URL("DeadLetterQueueUrl"),
    ANALYZE_FUNCTION("AnalyzeFunction"),
    BULK_STATE_MACHINE_ARN("BulkStateMachineArn");

    private final String key;

    StackOutput(String key) {
        this.key = key;
    }

    String key() {
        return key;
    }
}
