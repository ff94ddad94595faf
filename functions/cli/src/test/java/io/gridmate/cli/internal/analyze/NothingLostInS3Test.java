package io.gridmate.cli.internal.analyze;

import java.nio.file.Path;

class NothingLostInS3Test extends NothingLostContract {
    @Override
    Output open(Path folder) {
        return new Output.Bucket();
    }
}
