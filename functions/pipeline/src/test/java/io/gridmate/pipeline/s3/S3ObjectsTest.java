package io.gridmate.pipeline.s3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.FakeAws;
import io.gridmate.pipeline.fake.Fault;
import io.gridmate.pipeline.fake.Reply;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

class S3ObjectsTest {
    private static final S3Address FILE = new S3Address("bucket", "file");

    @AutoClose
    private final FakeAws aws = new FakeAws();

    private final S3Objects objects = aws.objects();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, UploadStream.FIRST_PART_BYTES, 2 * UploadStream.FIRST_PART_BYTES + 1})
    void anObjectOfAnySizeComesBackAsWritten(int size) throws IOException {
        byte[] content = new byte[size];
        new Random(size).nextBytes(content);
        write(FILE, content, WriteCondition.ABSENT);
        try (ObjectBody body = objects.open(FILE).orElseThrow()) {
            assertThat(body.readAllBytes()).isEqualTo(content);
            assertThat(body.info().metadata()).isEqualTo(Map.of("note", "kept"));
        }
    }

    @Test
    void anUploadClosedWithoutACommitLeavesNothing() throws IOException {
        try (UploadStream upload = objects.create(FILE, "text/plain", Map.of(), WriteCondition.ALWAYS)) {
            upload.write(new byte[UploadStream.FIRST_PART_BYTES + 1]);
            assertThat(aws.s3().openUploads()).isOne();
        }
        assertThat(objects.head(FILE)).isEmpty();
        assertThat(objects.open(FILE)).isEmpty();
        assertThat(aws.s3().openUploads()).isZero();
    }

    @Test
    void abortingEndsTheUploadsToThatKeyAlone() throws IOException {
        try (UploadStream ended = objects.create(FILE, "text/plain", Map.of(), WriteCondition.ALWAYS);
                UploadStream longerKey =
                        objects.create(FILE.plus("2"), "text/plain", Map.of(), WriteCondition.ALWAYS)) {
            ended.stage();
            longerKey.stage();
            objects.abortUploadsTo(FILE);
            assertFault(WorkFault.Kind.CONFLICT, ended::commit);
            longerKey.commit();
        }
        assertThat(aws.s3().keys(FILE.bucket())).containsExactly(FILE.key() + "2");
    }

    @Test
    void aWriteWhoseConditionFailsIsAConflict() throws IOException {
        aws.s3().put("bucket", "file", "old");
        WriteCondition replacingOld =
                WriteCondition.replacing(objects.head(FILE).orElseThrow());
        assertFault(WorkFault.Kind.CONFLICT, () -> write(FILE, new byte[1], WriteCondition.ABSENT));
        write(FILE, new byte[1], replacingOld);
        assertFault(WorkFault.Kind.CONFLICT, () -> write(FILE, new byte[2], replacingOld));
        objects.delete(FILE);
        assertFault(WorkFault.Kind.CONFLICT, () -> write(FILE, new byte[2], replacingOld));
    }

    @Test
    void aFailedPreconditionThatComesWithStatus200IsAConflict() throws IOException {
        aws.answer("CompleteMultipartUpload", call -> Reply.error(200, "PreconditionFailed"));
        try (UploadStream upload = objects.create(FILE, "text/plain", Map.of(), WriteCondition.ABSENT)) {
            upload.stage();
            assertFault(WorkFault.Kind.CONFLICT, upload::commit);
        }
    }

    @Test
    void aCutBodyThrows() throws IOException {
        aws.s3().put("bucket", "file", "..\n..\n");
        aws.fail(Call.to("GetObject"), Fault.CUT_BODY);
        try (ObjectBody body = objects.open(FILE).orElseThrow()) {
            assertFault(WorkFault.Kind.SERVICE, body::readAllBytes);
        }
    }

    @ParameterizedTest
    @CsvSource({"SLOW_DOWN,SERVICE", "LOST_REPLY,SERVICE", "FORBIDDEN,FORBIDDEN", "ARCHIVED,ARCHIVED"})
    void faultsAreSortedByWhetherAnotherTryCanHelp(Fault fault, WorkFault.Kind kind) {
        aws.fail(Call.to("GetObject"), fault);
        assertFault(kind, () -> objects.open(FILE));
    }

    @Test
    void anObjectStoredWithContentEncodingGzipIsLeftAsItIs() throws IOException {
        aws.s3().put("bucket", "file", new byte[] {0x1f, (byte) 0x8b, 8}, Map.of("Content-Encoding", "gzip"));
        assertThat(objects.head(FILE).orElseThrow().size()).isEqualTo(3);
        try (ObjectBody body = objects.open(FILE).orElseThrow()) {
            assertThat(body.readAllBytes()).containsExactly(0x1f, 0x8b, 8);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a b+c%20d", "盤/é?#&", "/a//../b", "line\nbreak\1"})
    void oddKeysSurviveWritingAndListing(String key) throws IOException {
        write(new S3Address("bucket", key), key.getBytes(UTF_8), WriteCondition.ALWAYS);
        assertThat(aws.s3().keys("bucket")).containsExactly(key);
        assertThat(objects.list(S3Address.parse("s3://bucket"), "").get().map(object -> object.key()))
                .hasValue(key);
    }

    @ParameterizedTest
    @EnumSource(names = {"CUT_BODY", "STALLED_BODY"})
    void aBrokenDownloadIsResumedWhereItStopped(Fault fault) throws IOException {
        aws.s3().put("bucket", "file", "01234567");
        aws.fail(Call.to("GetObject"), fault, 2);
        try (ObjectBody body = new S3Objects(aws.client(Duration.ofSeconds(1), "test"))
                .open(FILE)
                .orElseThrow()) {
            assertThat(body).hasContent("01234567");
        }
        assertThat(aws.calls(Call.to("GetObject")))
                .extracting(call -> call.headers().getFirst("Range"))
                .contains("bytes=4-", "bytes=6-");
    }

    @Test
    void aDownloadIsNeverResumedFromOtherContent() throws IOException {
        aws.s3().put("bucket", "file", "01234567");
        aws.fail(Call.to("GetObject"), Fault.CUT_BODY, 1);
        try (ObjectBody body = objects.open(FILE).orElseThrow()) {
            aws.s3().put("bucket", "file", "abcdefgh");
            assertFault(WorkFault.Kind.CONFLICT, body::readAllBytes);
        }
    }

    @Test
    void aStoreThatIgnoresTheRangeIsNotTakenAtItsWord() throws IOException {
        aws.answer("GetObject", call -> new Reply(200, Map.of("ETag", "\"same\""), "01234567".getBytes(UTF_8)));
        aws.fail(Call.to("GetObject"), Fault.CUT_BODY, 1);
        try (ObjectBody body = objects.open(FILE).orElseThrow()) {
            assertFault(WorkFault.Kind.SERVICE, body::readAllBytes);
        }
    }

    @Test
    void aDirectoryBucketIsRefusedByName() {
        assertThatThrownBy(() -> S3Address.parse("s3://boards--use1-az4--x-s3/in/"))
                .hasMessageContaining("directory bucket");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theRequesterAgreesToPayOnlyWhenToldTo(boolean pays) throws IOException {
        Map<String, String> environment =
                Map.of("AWS_ENDPOINT_URL", aws.endpoint().toString(), "GRIDMATE_REQUESTER_PAYS", "" + pays);
        try (S3Client client = S3Objects.clientBuilder(environment, true)
                .httpClient(UrlConnectionHttpClient.create())
                .endpointOverride(aws.endpoint())
                .region(Region.US_EAST_1)
                .credentialsProvider(FakeAws.CREDENTIALS)
                .build()) {
            new S3Objects(client).head(FILE);
        }
        assertThat(aws.calls(Call.to("HeadObject")).get(0).headers().getFirst("x-amz-request-payer"))
                .isEqualTo(pays ? "requester" : null);
    }

    private void write(S3Address address, byte[] content, WriteCondition condition) throws IOException {
        try (UploadStream upload = objects.create(address, "text/plain", Map.of("note", "kept"), condition)) {
            upload.write(content);
            upload.commit();
        }
    }

    private static void assertFault(WorkFault.Kind kind, ThrowingCallable call) {
        assertThatThrownBy(call)
                .hasMessageContaining("s3://bucket/file")
                .isInstanceOfSatisfying(
                        WorkFault.class, fault -> assertThat(fault.kind()).isEqualTo(kind));
    }

    @Test
    void aNameInNoProxyStandsForItsSubdomainsToo() {
        assertThat(AwsAccess.hostPatterns("a.com, .b.com,*.c.com,*"))
                .isEqualTo("a.com|*.a.com|b.com|*.b.com|c.com|*.c.com|*");
    }
}
