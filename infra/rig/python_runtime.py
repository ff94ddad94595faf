"""Serves a Python handler from the Runtime API, in place of Lambda's managed runtime."""

import importlib
import json
import os
import sys
import traceback
from http.client import HTTPConnection

from rig.loopback import confine_to_loopback

_INVOCATION = "/2018-06-01/runtime/invocation"


def _call(method: str, path: str, body: object = None) -> tuple[str, bytes]:
    connection = HTTPConnection(os.environ["AWS_LAMBDA_RUNTIME_API"])
    connection.request(method, _INVOCATION + path, json.dumps(body) if method == "POST" else None)
    response = connection.getresponse()
    return response.getheader("Lambda-Runtime-Aws-Request-Id", ""), response.read()


def serve(handler_name: str) -> None:
    confine_to_loopback()
    sys.path.insert(0, os.getcwd())
    module, _, name = handler_name.rpartition(".")
    handler = getattr(importlib.import_module(module), name)
    while True:
        request, event = _call("GET", "/next")
        try:
            _call("POST", f"/{request}/response", handler(json.loads(event), None))
        except Exception as error:
            traceback.print_exc()
            failure = {"errorType": type(error).__name__, "errorMessage": str(error)}
            _call("POST", f"/{request}/error", failure)
