"""The ways in which the rules say no."""


class RuleError(ValueError):
    """A refusal, named by a stable `code`."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class Malformed(RuleError):
    """The input is no action or position in any game."""


class IllegalMove(RuleError):
    """The action is well formed, but not allowed now."""


class ImpossibleSheet(RuleError):
    """No dice score these points in this category."""

    def __init__(self, category: str, points: int) -> None:
        super().__init__("impossible_sheet")
        self.category = category
        self.points = points
