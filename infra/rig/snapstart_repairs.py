"""Makes LocalStack's CloudFormation pass SnapStart on, and say why a version failed to start."""

from typing import Any

from localstack.services.cloudformation import provider_utils
from localstack.services.cloudformation.resource_provider import OperationStatus
from localstack.services.lambda_.resource_providers.aws_lambda_version import LambdaVersionProvider


def install() -> None:
    select, create = provider_utils.select_attributes, LambdaVersionProvider.create

    def select_snapstart_too(model: dict[str, Any], params: list[str]) -> Any:
        return select(model, [*params, "SnapStart"] if "Handler" in params else params)

    def create_or_explain(self: LambdaVersionProvider, request: Any) -> Any:
        progress = create(self, request)
        if progress.status == OperationStatus.FAILED:
            functions = request.aws_client_factory.lambda_
            version = functions.get_function(FunctionName=progress.resource_model["Id"])
            progress.message = version["Configuration"]["StateReason"]
        return progress

    provider_utils.select_attributes = select_snapstart_too
    LambdaVersionProvider.create = create_or_explain
