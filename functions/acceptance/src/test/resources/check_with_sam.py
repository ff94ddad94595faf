"""Prints what cfn-lint finds in the transformed template, and how SAM reads the manual's lines."""

import json
import re
import shlex
from pathlib import Path

import cfnlint.api
from samcli.cli.context import Context
from samcli.cli.main import cli
from samcli.commands.local.invoke.cli import cli as local_invoke
from samcli.yamlhelper import yaml_parse
from samtranslator.translator.transform import transform

EVERY_OPTIONAL_PART = {
    "PermissionsBoundaryArn": "arn:aws:iam::123456789012:policy/boundary",
    "VpcSubnetIds": "subnet-0123456789abcdef0,subnet-0123456789abcdef1",
    "VpcSecurityGroupIds": "sg-0123456789abcdef0",
    "KmsKeyArn": "arn:aws:kms:us-east-1:123456789012:key/11111111-2222-3333-4444-555555555555",
    "Tracing": "true",
    "HttpApi": "true",
    "Dashboard": "true",
}


def lint_transformed_template() -> None:
    template = yaml_parse(Path("template.yaml").read_text())
    for name, value in EVERY_OPTIONAL_PART.items():
        template["Parameters"][name]["Default"] = value
    # As after `sam package`.
    template["Globals"]["Function"]["CodeUri"] = "s3://code/functions.zip"
    template["Resources"]["BulkStateMachine"]["Properties"]["DefinitionUri"] = "s3://code/bulk.json"
    transformed = transform(template, {}, None)
    assert "AWS::Lambda::Url" in {each["Type"] for each in transformed["Resources"].values()}
    print("cfn-lint:", cfnlint.api.lint(json.dumps(transformed)))


def parse_local_invocations() -> None:
    manual = "".join(page.read_text() for page in sorted(Path("docs").glob("*.md")))
    for arguments in sorted(re.findall(r"sam local invoke ([^`#\n]+)", manual)):
        root = cli.context_class(cli, info_name="sam", obj=Context())
        local = cli.context_class(cli, info_name="local", parent=root)
        read = local_invoke.make_context("invoke", shlex.split(arguments), parent=local).params
        print(read["function_logical_id"], read["event"], read["parameter_overrides"])


lint_transformed_template()
parse_local_invocations()
