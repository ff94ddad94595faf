"""A function, and the command that runs it as Lambda's managed runtime does."""

import platform
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from rig.workspace import PROJECT, TOOLS, function_java

_CLIENT = "com.amazonaws.services.lambda.runtime.api.client"
_HEAP_SHARE = 0.85


@dataclass(frozen=True)
class Function:
    handler: str
    code: Path
    memory_mb: int
    variables: Mapping[str, str]
    runtime: str = "java"

    def environment(self) -> dict[str, str]:
        return {
            "LANG": "C.UTF-8",
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_LAMBDA_FUNCTION_MEMORY_SIZE": str(self.memory_mb),
            **self.variables,
            "LAMBDA_TASK_ROOT": str(self.code),
        }

    def command(self, scratch: Path) -> list[str]:
        """To be run in `code`, where the runtime client looks for classes and `lib/*.jar`."""
        if self.runtime.startswith("python"):
            code = (
                f"import sys; sys.path.insert(0, {str(PROJECT / 'infra')!r}); "
                f"from rig.python_runtime import serve; serve({self.handler!r})"
            )
            return [str(TOOLS / "sam/bin/python"), "-I", "-u", "-c", code]
        return [
            function_java(),
            f"-Xmx{int(self.memory_mb * _HEAP_SHARE)}m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "--enable-native-access=ALL-UNNAMED",
            f"-Djava.io.tmpdir={scratch}",
            f"-D{_CLIENT}.runtimeapi.NativeClient.JNI={_unpack_native_library(scratch)}",
            f"--class-path={TOOLS}/runtime-client/*",
            f"{_CLIENT}.AWSLambda",
            self.handler,
        ]


def _unpack_native_library(scratch: Path) -> str:
    """Left to itself, every JVM would unpack it to the same path, over the others' copy."""
    system = "linux" if platform.libc_ver()[0] == "glibc" else "linux_musl"
    machine = platform.machine().replace("aarch64", "aarch_64")
    jar = next((TOOLS / "runtime-client").glob("*-runtime-interface-client-*.jar"))
    with zipfile.ZipFile(jar) as client:
        return client.extract(f"jni/libaws-lambda-jni.{system}-{machine}.so", scratch)
