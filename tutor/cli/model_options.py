"""Options of the commands that talk to a language model."""

import click

from tutor.llm.client import DEFAULT_SECONDS

endpoint_option = click.option(
    "--endpoint", metavar="URL", required=True, help="Such as http://127.0.0.1:8080/v1."
)
model_option = click.option("--model", metavar="NAME", required=True, help="As the service spells it.")
timeout_option = click.option(
    "--timeout", type=click.FloatRange(0.1, 86_400), default=DEFAULT_SECONDS, help="Seconds a reply."
)
