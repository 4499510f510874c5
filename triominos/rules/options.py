"""The choices that players make before a game."""

from dataclasses import dataclass
from typing import Literal

Scoring = Literal["points", "counters"]
Edition = Literal["my-first", "junior"]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How a game is scored and how it ends. The default is My First Triominos, for points."""

    scoring: Scoring = "points"
    last_turn: bool = False
    subtract_racks: bool = False
    tips_must_match: bool = False
    target: int | None = None

    def __post_init__(self) -> None:
        if self.scoring not in ("points", "counters"):
            raise ValueError('"scoring" must be "points" or "counters".')
        for name in ("last_turn", "subtract_racks", "tips_must_match"):
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f'"{name}" must be true or false.')
        if self.target is not None and (type(self.target) is not int or self.target < 1):
            raise ValueError('"target" must be a whole number, 1 or more.')
        if self.scoring == "counters" and (self.target or self.subtract_racks):
            extra = "target" if self.target else "subtract_racks"
            raise ValueError(f'"{extra}" goes with points, not with counters.')

    @classmethod
    def edition(
        cls,
        name: Edition,
        *,
        scoring: Scoring = "points",
        tips_must_match: bool = False,
        target: int | None = None,
    ) -> "Rules":
        """The rules of My First Triominos ("my-first") or of Triominos Junior ("junior").

        >>> Rules.edition("junior").subtract_racks
        True
        >>> Rules.edition("junior", scoring="counters").subtract_racks
        False
        """
        if name not in ("my-first", "junior"):
            raise ValueError(f"There is no edition {name!r}: choose 'my-first' or 'junior'.")
        return cls(
            scoring=scoring,
            last_turn=name == "junior",
            subtract_racks=name == "junior" and scoring == "points",
            tips_must_match=tips_must_match,
            target=target,
        )
