"""Serves the stack's function URL on a loopback port. LocalStack's own address needs public DNS."""

import os
from typing import Any

from localstack.services.lambda_ import urlrouter
from localstack.services.lambda_.invocation.models import lambda_stores
from rolo.request import get_raw_path

from rig.workspace import REGION

_ACCOUNT = "000000000000"


def install() -> None:
    register, event_for = (
        urlrouter.FunctionUrlRouter.register_routes,
        urlrouter.event_for_lambda_url,
    )

    def register_port_too(self: urlrouter.FunctionUrlRouter) -> None:
        def invoke(request: Any, **_: str) -> Any:
            functions = lambda_stores[_ACCOUNT][REGION].functions.values()
            urls = (url.url_id for each in functions for url in each.function_url_configs.values())
            return self.handle_lambda_url_invocation(request, next(urls, ""), REGION)

        register(self)
        for path in "/", "/<greedy_path:path>":
            self.router.add(path, host=os.environ["FUNCTION_URL_HOST"], endpoint=invoke)

    def event_with_raw_path(api_id: str, request: Any) -> Any:
        """AWS passes the path on as it came, where LocalStack decodes it."""
        raw = {"rawPath": get_raw_path(request), "rawQueryString": request.query_string.decode()}
        return {**event_for(api_id, request), **raw}

    urlrouter.FunctionUrlRouter.register_routes = register_port_too
    urlrouter.event_for_lambda_url = event_with_raw_path
