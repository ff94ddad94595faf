package io.gridmate.acceptance.rig;

import io.gridmate.acceptance.proxy.Call;
import io.gridmate.acceptance.proxy.Proxy.Answered;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** An IAM action on a resource. A call that this class does not know fails the test rather than passing unchecked. */
public record Permission(String action, String resource) {
    private static final String S3 = "arn:aws:s3:::";
    private static final String ACCOUNT = "us-east-1:000000000000";
    private static final Pattern KNOWN_PARAMETER = Pattern.compile(
            "(uploads|uploadId|partNumber|versionId|list-type|prefix|delimiter|encoding-type|start-after"
                    + "|continuation-token|key-marker|upload-id-marker|max-keys|max-uploads|X-Amz-[\\w-]+)(=.*)?");

    public static Permission onS3(String action, String path) {
        return new Permission("s3:" + action, S3 + path);
    }

    /** What the calls that a function has made so far needed. */
    public static List<Permission> neededBy(Stack stack, String logicalId) {
        return stack.proxy().answered().stream()
                .filter(answered -> answered.call().function().equals(stack.resource(logicalId)))
                .flatMap(answered -> neededFor(answered).stream())
                .distinct()
                .toList();
    }

    public static Permission onKey(String action) {
        return new Permission("kms:" + action, Stack.KEY);
    }

    /** What AWS would have demanded before answering so. */
    private static List<Permission> neededFor(Answered answered) {
        Call call = answered.call();
        return switch (call.service()) {
            case "s3" -> forS3(call, answered.status());
            case "sqs" -> {
                String url = Json.parse(call.text()).get("QueueUrl").asText();
                String queue = url.substring(url.lastIndexOf('/') + 1);
                yield List.of(
                        new Permission(
                                "sqs:" + operation(call).replaceFirst("Batch$", ""),
                                "arn:aws:sqs:" + ACCOUNT + ":" + queue),
                        onKey("GenerateDataKey"),
                        onKey("Decrypt"));
            }
            case "events" ->
                Json.parse(call.text())
                        .get("Entries")
                        .valueStream()
                        .map(entry -> entry.path("EventBusName").asText("default"))
                        .map(bus -> new Permission(
                                "events:" + operation(call), "arn:aws:events:" + ACCOUNT + ":event-bus/" + bus))
                        .toList();
            default -> throw unknown(call);
        };
    }

    private static String operation(Call call) {
        return call.header("X-Amz-Target").orElseThrow().replaceFirst(".*\\.", "");
    }

    private static List<Permission> forS3(Call call, int status) {
        String query = call.uri().getRawQuery();
        if (query != null && !Pattern.compile("&").splitAsStream(query).allMatch(KNOWN_PARAMETER.asMatchPredicate())) {
            throw unknown(call);
        }
        return call.key().isEmpty() ? forBucket(call) : forObject(call, status);
    }

    private static List<Permission> forBucket(Call call) {
        return switch (call.method()) {
            case "GET", "HEAD" ->
                List.of(onS3(
                        call.hasParameter("uploads") ? "ListBucketMultipartUploads" : "ListBucket", call.bucket()));
            default -> throw unknown(call);
        };
    }

    private static List<Permission> forObject(Call call, int status) {
        String object = call.bucket() + "/" + call.key();
        String action = objectAction(call);
        List<Permission> needed = new ArrayList<>(List.of(onS3(action, object)));
        if (action.equals("GetObject") && status == 404) {
            // Without this, S3 answers 403 and the handler cannot tell that the object is absent.
            needed.add(onS3("ListBucket", call.bucket()));
        }
        if (action.equals("PutObject")) {
            needed.add(onKey("GenerateDataKey"));
        }
        if (call.readsObject() || (action.equals("PutObject") && call.hasParameter("uploadId"))) {
            needed.add(onKey("Decrypt"));
        }
        if (call.header("If-Match").isPresent()) {
            needed.add(onS3("GetObject", object));
        }
        if (call.header("x-amz-copy-source").isPresent()) {
            throw unknown(call);
        }
        return needed;
    }

    private static String objectAction(Call call) {
        String version = call.hasParameter("versionId") ? "Version" : "";
        return switch (call.method()) {
            case "GET", "HEAD" -> call.hasParameter("uploadId") ? "ListMultipartUploadParts" : "GetObject" + version;
            case "PUT", "POST" -> "PutObject";
            case "DELETE" -> call.hasParameter("uploadId") ? "AbortMultipartUpload" : "DeleteObject" + version;
            default -> throw unknown(call);
        };
    }

    private static AssertionError unknown(Call call) {
        return new AssertionError("which permission does this call need? " + call);
    }
}
