"""What a repeated option means: one that takes a list adds up, and any other is refused."""

from typing import Any

from typer.core import TyperCommand


class StrictCommand(TyperCommand):
    """Refuses an option that is given twice, where Typer would silently keep the last value."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option in given:
            if given.count(option) > 1 and not option.multiple and not ctx.resilient_parsing:
                names = " or ".join([*option.opts, *option.secondary_opts])
                ctx.fail(f"{names} is given more than once. Keep the one that you mean.")
        return super().parse_args(ctx, args)


def split_lists(values: list[str] | None) -> list[str] | None:
    """Join an option's values into one list, so that `a,b` and then `c` are three items."""
    if values is None:
        return None
    return [item.strip() for value in values for item in value.split(",") if item.strip()]
