"""Where LocalStack's S3 is unlike the real one in ways that racing workers or odd keys meet."""

import base64
import functools
import threading
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from localstack.aws.skeleton import Skeleton
from localstack.services.s3 import provider

type _Listing = Callable[..., Any]

_LISTS = ("Contents", "Uploads", "CommonPrefixes")
_KEY_FIELDS = {"Key", "Prefix", "Delimiter", "StartAfter", "KeyMarker", "NextKeyMarker"}


def install() -> None:
    _make_calls_on_a_key_atomic()
    s3 = provider.S3Provider
    s3.list_objects_v2 = _encoding_last(s3.list_objects_v2)
    s3.list_multipart_uploads = _encoding_last(s3.list_multipart_uploads)
    provider.decode_continuation_token = _decode_token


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


def _encoding_last(list_keys: _Listing) -> _Listing:
    """Asked for URL-encoded keys, LocalStack compares them encoded, and so its pages skip some.

    Its listing of uploads also says that the keys are encoded, but sends them raw.
    """

    @functools.wraps(list_keys)
    def list_then_encode(*args: Any, encoding_type: str | None = None, **kwargs: Any) -> Any:
        listing = list_keys(*args, **kwargs)
        if encoding_type:
            listing["EncodingType"] = encoding_type
            entries = [entry for name in _LISTS for entry in listing.get(name, [])]
            for holder in listing, *entries:
                holder.update({name: quote(holder[name]) for name in _KEY_FIELDS & holder.keys()})
        return listing

    return list_then_encode


def _decode_token(token: str | None) -> str:
    """LocalStack writes its continuation tokens in UTF-8, but reads them as ASCII."""
    return base64.b64decode(token or "", altchars=b"._").decode()
