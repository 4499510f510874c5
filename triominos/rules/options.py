"""The choices that players make before a game."""

from dataclasses import asdict, dataclass
from typing import Literal

Scoring = Literal["points", "counters"]
Edition = Literal["my-first", "junior"]


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """How a game is scored and how it ends. The default is My First Triominos, for points.

    Once a player finishes, `last_turn` gives every other player one more turn. `equal_turns` gives
    one only to those who have had fewer.
    """

    scoring: Scoring = "points"
    last_turn: bool = False
    subtract_racks: bool = False
    tips_must_match: bool = False
    target: int | None = None
    equal_turns: bool = False

    def __post_init__(self) -> None:
        if self.scoring not in ("points", "counters"):
            raise ValueError('"scoring" must be "points" or "counters".')
        for name in ("last_turn", "subtract_racks", "tips_must_match", "equal_turns"):
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f'"{name}" must be true or false.')
        if self.target is not None and (type(self.target) is not int or self.target < 1):
            raise ValueError('"target" must be a whole number, 1 or more.')
        if self.scoring == "counters" and (self.target or self.subtract_racks):
            extra = "target" if self.target else "subtract_racks"
            raise ValueError(f'"{extra}" goes with points, not with counters.')
        if self.last_turn and self.equal_turns:
            raise ValueError('"last_turn" and "equal_turns" are two endings: choose one.')

    def written(self) -> dict[str, object]:
        """The options by name. `equal_turns` is named only if it is on.

        Kept work is found by fingerprints of these, which must not change for the other rules.
        """
        return {name: on for name, on in asdict(self).items() if on or name != "equal_turns"}

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={on!r}' for name, on in self.written().items())})"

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
