"""Runs the deployed stack on one machine, without Docker. `infra/localstack` starts it."""
