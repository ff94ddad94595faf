package io.gridmate.cli.internal.analyze;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.pipeline.fake.FakeAws;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;

/** An output that a test can look into and put its own files in: a folder, or a prefix on a stand-in for S3. */
interface Output extends AutoCloseable {
    String address();

    void put(String key, String content) throws IOException;

    /** Every file that is not hidden, by its key. */
    Map<String, String> files() throws IOException;

    @Override
    default void close() {}

    record Folder(Path root) implements Output {
        @Override
        public String address() {
            return root.toString();
        }

        @Override
        public void put(String key, String content) throws IOException {
            Trees.put(root, key, content);
        }

        @Override
        public Map<String, String> files() throws IOException {
            return Trees.output(root);
        }
    }

    final class Bucket implements Output {
        final FakeAws aws = new FakeAws();
        private final Map<String, String> settings = Map.of(
                "aws.endpointUrl",
                aws.endpoint().toString(),
                "aws.region",
                "us-east-1",
                "aws.accessKeyId",
                "test",
                "aws.secretAccessKey",
                "test",
                "aws.disableEc2Metadata",
                "true",
                "aws.maxAttempts",
                "1");

        Bucket() {
            settings.forEach(System::setProperty);
        }

        @Override
        public String address() {
            return "s3://out";
        }

        @Override
        public void put(String key, String content) {
            aws.s3().put("out", key, content.getBytes(UTF_8), Map.of());
        }

        @Override
        public Map<String, String> files() {
            return aws.s3().keys("out").stream()
                    .filter(key -> !key.startsWith(".gridmate/"))
                    .collect(Collectors.toMap(
                            key -> key, key -> new String(aws.s3().bytes("out", key), ISO_8859_1)));
        }

        @Override
        public void close() {
            settings.keySet().forEach(System::clearProperty);
            aws.close();
        }
    }
}
