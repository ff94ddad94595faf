package io.gridmate.pipeline.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.pipeline.fake.FakeAws;
import io.gridmate.pipeline.s3.S3Address;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EmptyPagesTest {
    @AutoClose
    private final FakeAws aws = new FakeAws();

    @Test
    void aListingGoesOnPastPagesThatAreEmpty() throws IOException {
        aws.s3().listInPagesOf(2);
        aws.s3().listWithEmptyPages();
        List.of("in/a", "in/b/", "in/b/c", "in/d", "in/e")
                .forEach(key -> aws.s3().put("bucket", key, ""));
        S3Store store = new S3Store(aws.objects(), S3Address.parse("s3://bucket/in"));

        assertThat(keys(store.list())).containsExactly("a", "b/c", "d", "e");
        assertThat(keys(store.listAfter("b/c"))).containsExactly("d", "e");
        assertThat(store.hasFolder("b/")).isTrue();
        assertThat(store.hasFolder("c/")).isFalse();
    }

    private static List<String> keys(Listing listing) throws IOException {
        List<String> keys = new ArrayList<>();
        for (Optional<SourceFile> file = listing.next(); file.isPresent(); file = listing.next()) {
            keys.add(file.get().key());
        }
        return keys;
    }
}
