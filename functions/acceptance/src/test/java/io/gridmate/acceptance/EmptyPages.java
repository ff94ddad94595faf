package io.gridmate.acceptance;

import io.gridmate.acceptance.proxy.Call;
import io.gridmate.acceptance.proxy.Exchange;
import java.io.IOException;
import java.net.http.HttpResponse;

/** S3 may answer a listing with a page that is empty and yet not the last. LocalStack never does. */
final class EmptyPages {
    private static final String TOKEN = "continuation-token";
    private static final String AFTER_EMPTY = "after-empty-";

    private EmptyPages() {}

    static boolean startsAListingOfUploads(Call call) {
        return call.method().equals("GET") && call.hasParameter("uploads") && !call.hasParameter("key-marker");
    }

    /** The marker sorts before every key, so the next page is the one that this should have been. */
    static void beforeUploads(Exchange exchange) throws IOException {
        exchange.answer(200, """
                <ListMultipartUploadsResult><IsTruncated>true</IsTruncated><NextKeyMarker>!</NextKeyMarker>
                </ListMultipartUploadsResult>""");
    }

    /** The empty page's token wraps the real one, and is unwrapped when it comes back. */
    static void beforeEveryPageOfObjects(Exchange exchange) throws IOException, InterruptedException {
        Call call = exchange.call();
        String token = call.parameter(TOKEN).orElse("");
        if (!call.hasParameter("list-type")) {
            exchange.pass();
        } else if (token.startsWith(AFTER_EMPTY)) {
            String real = token.substring(AFTER_EMPTY.length());
            HttpResponse<byte[]> page = exchange.forwardAs(
                    call.uri().toString().replace(TOKEN + "=" + token, real.isEmpty() ? "" : TOKEN + "=" + real));
            exchange.reply(page, page.body().length);
        } else {
            exchange.answer(200, """
                    <ListBucketResult><KeyCount>0</KeyCount><IsTruncated>true</IsTruncated>
                    <NextContinuationToken>%s</NextContinuationToken></ListBucketResult>""".formatted(AFTER_EMPTY + token.replace("%3D", "=")));
        }
    }
}
