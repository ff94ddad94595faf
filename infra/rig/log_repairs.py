"""Makes LocalStack write a function's log to the group that the template gives it."""

from localstack.services.lambda_.invocation.execution_environment import ExecutionEnvironment


def install() -> None:
    usual_group = ExecutionEnvironment.get_log_group_name

    def configured_group(self: ExecutionEnvironment) -> str:
        return str(self.function_version.config.logging_config.get("LogGroup") or usual_group(self))

    ExecutionEnvironment.get_log_group_name = configured_group
