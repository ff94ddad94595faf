package io.gridmate.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Program;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The built command line finds profiles, regions and proxies as AWS's own tools do. It reaches only mocks on loopback. */
class AwsSettingsIT {
    private final HttpServer service = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    private final String port = Integer.toString(service.getAddress().getPort());
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final Map<String, String> environment = new HashMap<>();

    @TempDir
    private Path home;

    AwsSettingsIT() throws IOException {}

    @BeforeEach
    void refuseEveryCall() throws IOException {
        service.createContext("/", call -> {
            requests.add(call.getRequestURI() + " " + call.getRequestHeaders().getFirst("Authorization"));
            call.getRequestBody().readAllBytes();
            call.sendResponseHeaders(403, -1);
            call.close();
        });
        service.start();
        Files.writeString(home.resolve("config"), """
                [default]
                region = us-west-2
                aws_access_key_id = usual
                aws_secret_access_key = test
                [profile team]
                region = ap-south-1
                aws_access_key_id = team
                aws_secret_access_key = test
                endpoint_url = http://localhost:%s
                [profile role]
                region = us-west-2
                role_arn = arn:aws:iam::123456789012:role/test
                source_profile = default
                [profile login]
                region = us-west-2
                login_session = session
                """.formatted(port));
        environment.putAll(Map.of(
                "AWS_ENDPOINT_URL",
                "http://127.0.0.1:" + port,
                "AWS_CONFIG_FILE",
                home.resolve("config").toString(),
                "AWS_SHARED_CREDENTIALS_FILE",
                home.resolve("none").toString(),
                "AWS_LOGIN_CACHE_DIRECTORY",
                home.toString(),
                "AWS_EC2_METADATA_DISABLED",
                "true",
                "AWS_MAX_ATTEMPTS",
                "1"));
    }

    @AfterEach
    void stop() {
        service.stop(0);
    }

    @ParameterizedTest
    @CsvSource({
        "AWS_DEFAULT_REGION, eu-west-1, doctor, usual, eu-west-1",
        "AWS_REGION, eu-west-1, doctor --region=eu-north-1, usual, eu-north-1",
        "AWS_ACCESS_KEY_ID, other, doctor --profile=team, team, ap-south-1"
    })
    void theStackIsLookedForInTheChosenRegionWhichTheErrorNames(
            String variable, String value, String command, String key, String region) {
        environment.putAll(Map.of(variable, value, "AWS_SECRET_ACCESS_KEY", "test"));

        assertThat(gridmate(command).expectStatus(3).err()).contains("the stack gridmate in " + region);
        assertThat(requests).singleElement().asString().contains("Credential=" + key + "/", "/" + region + "/");
    }

    @Test
    void anArnCarriesItsRegion() {
        gridmate("job status arn:aws:states:sa-east-1:123456789012:execution:bulk:night");

        assertThat(requests).isNotEmpty().allMatch(request -> request.contains("/sa-east-1/states/"));
    }

    @Test
    void aProfilesEndpointGetsTheBucketInThePath() {
        environment.remove("AWS_ENDPOINT_URL");
        environment.put("HTTPS_PROXY", "127.0.0.1:" + port); // Were the profile ignored, the call would still end here.
        environment.putAll(Map.of("AWS_PROFILE", "team", "BOARDS_BUCKET", "boards", "RESULTS_BUCKET", "results"));

        gridmate("status a.txt");

        assertThat(requests).singleElement().asString().startsWith("/boards/a.txt ");
    }

    @Test
    void aProfileOfAwsLoginSignsWithItsCachedCredentials() throws IOException, NoSuchAlgorithmException {
        String name =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest("session".getBytes(UTF_8)));
        Map<String, String> credentials = Map.of(
                "accessKeyId",
                "signedin",
                "secretAccessKey",
                "test",
                "sessionToken",
                "test",
                "accountId",
                "123456789012",
                "expiresAt",
                "2999-01-01T00:00:00Z");
        Files.writeString(
                home.resolve(name + ".json"),
                Json.of(Map.of(
                        "accessToken",
                        credentials,
                        "clientId",
                        "test",
                        "dpopKey",
                        "test",
                        "refreshToken",
                        "test",
                        "tokenType",
                        "test",
                        "identityToken",
                        "test")));

        Program doctor = gridmate("doctor --profile=login");

        assertThat(requests).as(doctor.err()).singleElement().asString().contains("Credential=signedin/");
    }

    /** With a role, the first call is to STS, by a client that the SDK makes for itself. */
    @ParameterizedTest
    @CsvSource({"default, '', true", "role, '', true", "default, 'example.com, 127.0.0.1', false"})
    void httpsProxyIsUsedUnlessNoProxyNamesTheHost(String profile, String direct, boolean used) throws IOException {
        InetAddress loopback = InetAddress.getByName("127.0.0.1");
        try (ServerSocket proxy = new ServerSocket(0, 1, loopback);
                ServerSocket target = new ServerSocket(0, 1, loopback)) {
            String address = "127.0.0.1:" + target.getLocalPort();
            environment.putAll(Map.of(
                    "AWS_ENDPOINT_URL",
                    "https://" + address,
                    "HTTPS_PROXY",
                    "http://127.0.0.1:" + proxy.getLocalPort(),
                    "HTTP_PROXY",
                    "http://127.0.0.1:" + port,
                    "NO_PROXY",
                    direct));
            CompletableFuture<String> proxied = firstBytesAt(proxy);
            CompletableFuture<String> straight = firstBytesAt(target);

            gridmate("doctor --profile=" + profile).expectStatus(3);

            assertThat(requests).as("the calls that HTTP_PROXY got").isEmpty();
            assertThat(straight.isDone()).isEqualTo(!used);
            assertThat(proxied.getNow("").startsWith("CONNECT " + address)).isEqualTo(used);
        }
    }

    @Test
    void httpProxyIsUsedForAnEndpointWithoutTls() throws IOException {
        try (ServerSocket proxy = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            String address = "http://127.0.0.1:" + port;
            environment.put("HTTPS_PROXY", address);
            environment.put("HTTP_PROXY", "127.0.0.1:" + proxy.getLocalPort());
            CompletableFuture<String> proxied = firstBytesAt(proxy);

            gridmate("doctor").expectStatus(3);

            assertThat(proxied.getNow("")).startsWith("POST " + address);
            assertThat(requests)
                    .as("the calls that went straight, or through HTTPS_PROXY")
                    .isEmpty();
        }
    }

    /** Takes one connection, and then hangs up for good. */
    private static CompletableFuture<String> firstBytesAt(ServerSocket server) {
        return CompletableFuture.supplyAsync(
                () -> Uncheck.get(() -> {
                    try (server;
                            Socket caller = server.accept()) {
                        return new String(caller.getInputStream().readNBytes(32), UTF_8);
                    }
                }),
                task -> new Thread(task).start());
    }

    private Program gridmate(String arguments) {
        List<Object> command = new ArrayList<>(List.of("env", "-i"));
        environment.forEach((name, value) -> command.add(name + "=" + value));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin/java"),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                "functions/cli/target/gridmate.jar"));
        command.addAll(List.of(arguments.split(" ")));
        return Program.run(Map.of(), command.toArray());
    }
}
