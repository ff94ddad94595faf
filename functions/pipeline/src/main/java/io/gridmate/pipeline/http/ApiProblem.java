package io.gridmate.pipeline.http;

import io.gridmate.formats.EnumWords;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;

/** Why a request gets no answer. It is an IOException so that a stream can end the work with one. */
public final class ApiProblem extends IOException {
    private static final long serialVersionUID = 1;

    /** Programs rely on each kind's name, which is its code, and on its status. */
    public enum Kind {
        BAD_REQUEST(400, "Bad Request"),
        FOREIGN_SITE(403, "Forbidden"),
        NO_ROUTE(404, "Not Found"),
        NO_UPLOAD(404, "Not Found"),
        WRONG_METHOD(405, "Method Not Allowed"),
        SLOW_BODY(408, "Request Timeout"),
        BODY_LIMIT(413, "Content Too Large"),
        REPLY_LIMIT(413, "Content Too Large"),
        TIME_LIMIT(413, "Content Too Large"),
        FAULT(500, "Internal Server Error"),
        BUSY(503, "Service Unavailable");

        private final int status;
        private final String title;

        Kind(int status, String title) {
            this.status = status;
            this.title = title;
        }

        public ApiProblem because(String detail) {
            return new ApiProblem(this, detail);
        }
    }

    private final Kind kind;

    private ApiProblem(Kind kind, String detail) {
        super(detail);
        this.kind = kind;
    }

    /** The problem in the form of RFC 9457. */
    public ApiReply toReply() {
        Json problem = Json.object("title", kind.title)
                .with("status", kind.status)
                .with("code", EnumWords.word(kind))
                .with("detail", String.valueOf(getMessage()));
        ApiReply reply = ApiReply.of(kind.status, "application/problem+json", problem);
        return kind == Kind.BUSY ? reply.askingToRetry() : reply;
    }
}
