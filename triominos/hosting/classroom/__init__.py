"""`triominos class`: one lesson for a room of tablets, from one laptop."""

MOST_CHILDREN = 100
