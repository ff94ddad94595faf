package io.gridmate.pipeline.s3;

import java.io.IOException;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.core.SdkSystemSetting;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpService;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/** Makes a command's clients. They find AWS as its own command-line tools do, also where the Java SDK alone would not. */
public record AwsAccess(Optional<String> profile, Optional<String> region) {
    public static final AwsAccess STANDARD = new AwsAccess(Optional.empty(), Optional.empty());

    // The SDK would send every call through HTTP_PROXY. The JDK chooses a proxy by the endpoint's scheme.
    static {
        if (tellJdkOfProxy("https")) {
            tellJdkOfProxy("http");
            String direct = hostPatterns(variable("no_proxy", "NO_PROXY").orElse(""));
            System.getProperties().putIfAbsent("http.nonProxyHosts", direct);
            System.setProperty(SdkSystemSetting.SYNC_HTTP_SERVICE_IMPL.property(), JdkProxies.class.getName());
        }
    }

    /** Named in a property, so that it also serves the clients that the SDK makes to fetch credentials. */
    public static final class JdkProxies implements SdkHttpService {
        @Override
        public SdkHttpClient.Builder<?> createHttpClientBuilder() {
            return UrlConnectionHttpClient.builder()
                    .proxyConfiguration(
                            proxy -> proxy.useEnvironmentVariablesValues(false).useSystemPropertyValues(false));
        }
    }

    /** Returns whether the environment names a proxy for the scheme. */
    private static boolean tellJdkOfProxy(String scheme) {
        Optional<URI> proxy = variable(scheme + "_proxy", scheme.toUpperCase(Locale.ROOT) + "_PROXY")
                .map(address -> URI.create(address.contains("://") ? address : "http://" + address))
                .filter(address -> address.getHost() != null);
        if (proxy.isPresent() && System.getProperty(scheme + ".proxyHost") == null) {
            int port = proxy.get().getPort();
            System.setProperty(scheme + ".proxyHost", proxy.get().getHost());
            System.setProperty(scheme + ".proxyPort", Integer.toString(port < 0 ? 80 : port));
        }
        return proxy.isPresent();
    }

    /** In NO_PROXY, a name stands for its subdomains too. */
    static String hostPatterns(String noProxy) {
        return noProxy.replaceAll("[*.]*([^,\\s*]+)", "$1|*.$1").replaceAll("[,\\s]+", "|");
    }

    /** For the region of an ARN, whatever else is configured. */
    public AwsAccess forArn(String arn) {
        String[] parts = arn.split(":", -1);
        return parts.length > 3 ? new AwsAccess(profile, Optional.of(parts[3])) : this;
    }

    public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C client(B builder) {
        region.or(SdkSystemSetting.AWS_REGION::getStringValue)
                .or(() -> variable("AWS_DEFAULT_REGION"))
                .ifPresent(name -> builder.region(Region.of(name)));
        profile.ifPresent(name -> builder.credentialsProvider(ProfileCredentialsProvider.create(name))
                .overrideConfiguration(builder.overrideConfiguration().toBuilder()
                        .defaultProfileName(name)
                        .build()));
        return builder.build();
    }

    /** Only a finished client can tell whether a variable, a property or the profile gives it an endpoint. */
    public S3Objects s3() throws IOException {
        try (S3Client plain = client(S3Client.builder())) {
            boolean ownEndpoint =
                    plain.serviceClientConfiguration().endpointOverride().isPresent();
            return new S3Objects(client(S3Objects.clientBuilder(System.getenv(), ownEndpoint)));
        } catch (RuntimeException fault) {
            throw new IOException("cannot set up the S3 client: " + fault.getMessage(), fault);
        }
    }

    private static Optional<String> variable(String... names) {
        return Stream.of(names)
                .map(System::getenv)
                .filter(value -> value != null && !value.isBlank())
                .findFirst();
    }
}
