package io.gridmate.pipeline.internal.store;

import java.io.IOException;

/** Another run has claimed the store. */
public final class StoreInUse extends IOException {
    private static final long serialVersionUID = 1;

    StoreInUse(String message) {
        super(message);
    }
}
