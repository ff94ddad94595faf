"""Uploads the sample boards and shows the strategies that the stack writes for them."""

import subprocess
from collections.abc import Mapping

from botocore.exceptions import WaiterError

from rig import stack
from rig.workspace import PROJECT, RigError, Workspace


def show_samples(workspace: Workspace, outputs: Mapping[str, str]) -> None:
    s3 = stack.client("s3")
    boards, results = outputs["BOARDS_BUCKET"], outputs["RESULTS_BUCKET"]
    samples = sorted((PROJECT / "events/boards").iterdir())
    for sample in samples:
        s3.upload_file(sample, boards, sample.name)
    for sample in samples:
        key = f"{sample.name}.strategy.jsonl"
        try:
            s3.get_waiter("object_exists").wait(
                Bucket=results, Key=key, WaiterConfig={"Delay": 1, "MaxAttempts": 120}
            )
        except WaiterError as error:
            raise RigError(f"{sample.name} got no result: {error}") from error
        result = workspace.folder / key
        s3.download_file(results, key, result)
        print(f"\ns3://{boards}/{sample.name} -> s3://{results}/{key}", flush=True)
        if subprocess.run([PROJECT / "gridmate", "show", result], check=False).returncode != 0:
            raise RigError(f"cannot show {key}")
