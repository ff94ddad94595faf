package io.gridmate.pipeline.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.pipeline.fake.FakeAws;
import io.gridmate.pipeline.internal.s3.S3Address;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class S3StoreTest extends StoreContract {
    private final FakeAws aws = new FakeAws();
    private final S3Store store = new S3Store(aws.objects(), S3Address.parse("s3://bucket/job"));

    @BeforeEach
    void listInSmallPagesAmongStrangers() {
        aws.s3().listInPagesOf(3);
        aws.s3().put("bucket", "job/", "");
        aws.s3().put("bucket", "job2/stranger.txt", ".");
    }

    @AfterEach
    void stop() {
        aws.close();
    }

    @Override
    Store store() {
        return store;
    }

    @Override
    void putByHand(String key, String content) {
        aws.s3().put("bucket", "job/" + key, content);
    }

    @Test
    void aListingCanBeTakenUpAfterAnyKey() throws IOException {
        List.of("a", "b", "c", "d", "e", "f").forEach(key -> putByHand(key, "."));

        assertThat(keys(store.listAfter("b"))).containsExactly("c", "d", "e", "f");
    }
}
