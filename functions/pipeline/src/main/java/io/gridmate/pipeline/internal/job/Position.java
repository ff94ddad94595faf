package io.gridmate.pipeline.internal.job;

import io.gridmate.pipeline.internal.json.Json;

/** A file's place in a job: its shard, and its number there. Both count from 0. */
record Position(int shard, int file) {
    static final Position START = new Position(0, 0);

    static Position in(Json state) {
        return new Position(
                (int) state.get("shard").numberOr(0), (int) state.get("file").numberOr(0));
    }

    Json into(Json state) {
        return state.with("shard", shard).with("file", file);
    }

    /** The place of another file of this shard, or the start of the next shard if this one has no more. */
    Position movedTo(int nextFile, int filesInShard) {
        return nextFile < filesInShard ? new Position(shard, nextFile) : new Position(shard + 1, 0);
    }

    @Override
    public String toString() {
        return shard + "-" + file;
    }
}
