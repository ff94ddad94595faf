"""Times a fresh JVM's first result against a bare handler that only copies one S3 object.

The two alternate, on the same JVM flags, SDK and LocalStack, from launch to first reply.
"""

import json
import random
import shutil
import statistics
import subprocess
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from rig import stack
from rig.function import Function
from rig.runtime_api import Failed, Invocation
from rig.worker import Worker
from rig.workspace import PROJECT, RigError, Workspace, function_java, java_tool

_BOARDS = "boards"
_RESULTS = "results"
_COPY_HANDLER = "io.gridmate.acceptance.CopyHandler"
_ARTIFACT = PROJECT / "functions/lambda/target/gridmate-lambda.zip"


def compare(workspace: Workspace, template: Path, rounds: int) -> None:
    s3 = stack.client("s3")
    sqs = stack.client("sqs")
    s3.create_bucket(Bucket=_BOARDS)
    s3.create_bucket(Bucket=_RESULTS)
    settings = {**workspace.aws_settings(), "BOARDS_BUCKET": _BOARDS, "RESULTS_BUCKET": _RESULTS}
    settings["UPLOAD_QUEUE_URL"] = sqs.create_queue(QueueName="uploads")["QueueUrl"]
    gridmate = stack.built_function(template, "AnalyzeFunction", settings)
    bare = _bare_twin(gridmate, workspace.folder / "bare")
    ours, theirs = [], []
    # One round more, left out of the figures, warms up LocalStack and the file cache.
    for number in range(rounds + 1):
        key = f"board-{number}.txt"
        s3.put_object(Bucket=_BOARDS, Key=key, Body=_contest_board(number))
        theirs.append(_first_reply(workspace, bare, f"{_BOARDS}/{key}"))
        sqs.send_message(QueueUrl=settings["UPLOAD_QUEUE_URL"], MessageBody=key)
        (message,) = sqs.receive_message(QueueUrl=settings["UPLOAD_QUEUE_URL"])["Messages"]
        ours.append(
            _first_reply(workspace, gridmate, _queued_upload(key, message["ReceiptHandle"]))
        )
        sqs.purge_queue(QueueUrl=settings["UPLOAD_QUEUE_URL"])
        for bucket, written in (_BOARDS, f"{key}.copy"), (_RESULTS, f"{key}.strategy.jsonl"):
            if not s3.list_objects_v2(Bucket=bucket, Prefix=written)["KeyCount"]:
                raise RigError(f"a handler replied without writing {written}")
    _report(ours[1:], theirs[1:])


def _bare_twin(gridmate: Function, code: Path) -> Function:
    """Gridmate's function with its own code and libraries replaced by the copying handler."""
    not_needed = shutil.ignore_patterns("gridmate-*", "jackson-*", "crac-*", "commons-*")
    shutil.copytree(gridmate.code / "lib", code / "lib", ignore=not_needed)
    source = PROJECT / f"functions/acceptance/src/test/java/{_COPY_HANDLER.replace('.', '/')}.java"
    options = ["-XDstringConcat=inline", "-cp", f"{code}/lib/*", "-d", str(code)]
    subprocess.run([java_tool("javac"), *options, source], check=True)
    return replace(gridmate, handler=_COPY_HANDLER, code=code)


def _contest_board(seed: int) -> str:
    cells = random.Random(seed)
    rows = ("".join(cells.choices(".#", weights=[4, 1], k=100)) for _ in range(100))
    return "100 100\n" + "\n".join(rows) + "\n"


def _queued_upload(key: str, receipt: str) -> str:
    upload = {
        "eventVersion": "2.1",
        "eventSource": "aws:s3",
        "eventName": "ObjectCreated:Put",
        "s3": {"bucket": {"name": _BOARDS}, "object": {"key": key}},
    }
    body = json.dumps({"Records": [upload]})
    message = {"eventSource": "aws:sqs", "messageId": key, "body": body, "receiptHandle": receipt}
    return json.dumps({"Records": [message]})


def _first_reply(workspace: Workspace, function: Function, event: str) -> float:
    """Milliseconds from before the JVM is launched until it has replied."""
    started = time.perf_counter()
    with closing(Worker(function, workspace.folder / "worker")) as worker:
        outcome = worker.invoke(Invocation("cold-start", "arn", event.encode(), 60))
        milliseconds = (time.perf_counter() - started) * 1000
    if isinstance(outcome, Failed):
        raise RigError(f"{function.handler} failed: {outcome.payload.decode()}")
    return milliseconds


def _report(ours: list[float], theirs: list[float]) -> None:
    print(f"{len(ours)} rounds with {function_java()}")
    for name, times in ("Gridmate", ours), ("bare copy", theirs):
        median = statistics.median(times)
        print(f"{name:<10} median {median:.0f} ms, from {min(times):.0f} to {max(times):.0f}")
    print(f"ratio      {statistics.median(ours) / statistics.median(theirs):.2f}")
    print(f"artifact   {_ARTIFACT.stat().st_size / 1e6:.1f} MB zipped")
