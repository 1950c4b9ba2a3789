"""The words of the Fluent files replace click's own, in help and in usage errors."""

import sys

import click

from bot.cli.terminal import words

USAGE_ERROR = 2
INTERRUPTED = 130


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, f"{words('cli-usage')} ")

    def write_heading(self, heading: str) -> None:
        super().write_heading(words("cli-commands") if heading == "Commands" else words("cli-options"))


class _Context(click.Context):
    formatter_class = _Formatter


class Command(click.Command):
    context_class = _Context

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        option = super().get_help_option(ctx)
        if option:
            option.help = words("cli-help-help")
        return option

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        self.options_metavar = words("cli-options-placeholder")
        return super().collect_usage_pieces(ctx)


class Group(Command, click.Group):
    command_class = Command


class Misuse(click.UsageError):
    """This usage error is already in the user's language."""


def _cause(error: click.UsageError) -> str:
    if isinstance(error, Misuse):
        return error.message
    if isinstance(error, click.NoSuchOption):
        return words("cli-no-such-option", name=error.option_name)
    if isinstance(error, click.MissingParameter) and error.param:
        return words("cli-value-missing", name=error.param.human_readable_name)
    if isinstance(error, click.BadParameter) and error.param and isinstance(error.param.type, click.Choice):
        return words("cli-not-a-choice", name=error.param.opts[0], choices=", ".join(error.param.type.choices))
    return words("cli-not-understood", typed=" ".join(sys.argv[1:]))


def carry_out(command: click.Command) -> int:
    """Run the command, and return its exit code."""
    try:
        return command.main(prog_name=command.name, standalone_mode=False) or 0
    except click.UsageError as error:
        click.echo(_cause(error), err=True)
        if error.ctx:
            click.echo(f"\n{error.ctx.get_help()}", err=True)
        return USAGE_ERROR
    except click.ClickException as failure:
        click.echo(failure.message, err=True)
        return failure.exit_code
    except click.Abort:
        return INTERRUPTED
