package io.gridmate.pipeline.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.FakeAws;
import io.gridmate.pipeline.fake.Fault;
import io.gridmate.pipeline.s3.S3Address;
import java.io.IOException;
import java.time.Duration;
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
    void aSecondRunIsTurnedAwayUntilTheFirstLetsGo() throws IOException {
        S3Lease first = new S3Lease(aws.objects(), store.prefix(), "first", Duration.ofMinutes(20));
        first.take();

        assertThatThrownBy(store::claim)
                .matches(WorkFault.Kind.IN_USE::describes)
                .hasMessageContaining("(first)");
        first.release();
        store.claim().close();
    }

    @Test
    void theLeaseOfAKilledRunIsWaitedOutAndThatRunCannotGoOn() throws IOException {
        S3Lease killed = new S3Lease(aws.objects(), store.prefix(), "killed", Duration.ofMillis(300));
        killed.take();

        store.claim().close();

        assertThatThrownBy(killed::check).matches(WorkFault.Kind.IN_USE::describes);
    }

    @Test
    void ofTwoRunsThatStartTogetherOneGetsTheLease() {
        aws.before(
                Call.to("PutObject"),
                () -> putByHand(".gridmate/lease", "{\"holder\":\"quicker\",\"until\":\"2999-01-01T00:00:00Z\"}"));

        assertThatThrownBy(store::claim).hasMessageContaining("(quicker)");
    }

    @Test
    void aLostReplyIsNotTakenForAnotherWriter() throws IOException {
        aws.fail(Call.to("PutObject", "job/.gridmate/lease"), Fault.LOST_REPLY, 1);
        aws.fail(Call.to("PutObject", "job/pack"), Fault.LOST_REPLY, 1);

        store.claim().close();
        try (Draft draft = store.createPlain("pack", Draft.IfPresent.FAIL)) {
            draft.out().write('.');
            draft.commit();
        }

        assertThat(aws.s3().text("bucket", "job/pack")).isEqualTo(".");
        assertThat(aws.calls(Call.to("PutObject", "job/pack"))).hasSize(2);
    }

    @Test
    void aListingCanBeTakenUpAfterAnyKey() throws IOException {
        List.of("a", "b", "c", "d", "e", "f").forEach(key -> putByHand(key, "."));

        assertThat(keys(store.listAfter("b"))).containsExactly("c", "d", "e", "f");
    }

    @Test
    void aKeyPastTheLimitIsNotThereAndCannotBeWritten() throws IOException {
        String longest = "é".repeat((S3Address.MAX_KEY_BYTES - "job/".length()) / 2);
        putByHand(longest, ".");
        assertThat(store.find(longest)).isPresent();
        assertThat(store.find(longest + "x")).isEmpty();
        assertThatThrownBy(() -> store.create(longest + "x", Label.NONE))
                .hasMessageEndingWith("S3 allows a key at most 1024 bytes");
        assertThat(aws.calls(call -> call.key().endsWith("x"))).isEmpty();
    }
}
