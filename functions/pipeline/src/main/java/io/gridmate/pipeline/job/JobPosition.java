package io.gridmate.pipeline.job;

import io.gridmate.pipeline.json.Json;

/** A file's place in a job: its shard, and its number there. Both count from 0. */
record JobPosition(int shard, int file) {
    static final JobPosition START = new JobPosition(0, 0);

    static JobPosition in(Json state) {
        return new JobPosition(
                (int) state.get("shard").numberOr(0), (int) state.get("file").numberOr(0));
    }

    Json into(Json state) {
        return state.with("shard", shard).with("file", file);
    }

    /** The place of another file of this shard, or the start of the next shard if this one has no more. */
    JobPosition movedTo(int nextFile, int filesInShard) {
        return nextFile < filesInShard ? new JobPosition(shard, nextFile) : new JobPosition(shard + 1, 0);
    }

    @Override
    public String toString() {
        return shard + "-" + file;
    }
}
