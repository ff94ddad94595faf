"""Two places where LocalStack's S3 differs from the real one in a way that racing workers meet."""

import functools
import threading
from typing import Any
from urllib.parse import quote

from localstack.aws.skeleton import Skeleton
from localstack.services.s3.provider import S3Provider


def install() -> None:
    _make_calls_on_a_key_atomic()
    _encode_listed_uploads()


def _make_calls_on_a_key_atomic() -> None:
    """LocalStack checks an upload's conditions, copies its parts and publishes it in three steps.

    Without a lock, a second writer, an abort or a reader can come between them.
    """
    dispatch = Skeleton.dispatch_request
    locks = [threading.RLock() for _ in range(256)]

    def dispatch_in_turn(self: Skeleton, serializer: Any, context: Any, request: Any) -> Any:
        if context.service.service_name != "s3" or "Key" not in request:
            return dispatch(self, serializer, context, request)
        with locks[hash((request["Bucket"], request["Key"])) % len(locks)]:
            return dispatch(self, serializer, context, request)

    Skeleton.dispatch_request = dispatch_in_turn


def _encode_listed_uploads() -> None:
    """Asked for URL-encoded keys, LocalStack says that they are but sends them raw."""
    list_uploads = S3Provider.list_multipart_uploads

    @functools.wraps(list_uploads)
    def list_encoded(*args: Any, **kwargs: Any) -> Any:
        listing = list_uploads(*args, **kwargs)
        if listing.get("EncodingType"):
            listing["NextKeyMarker"] = quote(listing["NextKeyMarker"])
            for upload in listing.get("Uploads", []):
                upload["Key"] = quote(upload["Key"])
        return listing

    S3Provider.list_multipart_uploads = list_encoded
