package io.gridmate.pipeline.store;

import java.nio.file.Path;

/** The same, as on a file system that has no extended attributes. */
class FolderWithoutAttributesTest extends FolderStoreTest {
    @Override
    FolderStore open(Path folder) {
        return new FolderStore(folder, "longer than any system allows ".repeat(10));
    }
}
