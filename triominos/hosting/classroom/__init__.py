"""A class under way: one lesson for a room of tablets, from one server."""

USUAL_CHILDREN, MOST_CHILDREN = 30, 100
