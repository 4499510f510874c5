"""The colours of the tiles and the table."""

INK = "#22223b"
BLACK = "#000000"
WHITE = "#ffffff"
PAPER = "#fffaf0"
MAT = "#f6e3bf"
RIM = "#4a3b52"
GOLD = "#ffd633"
ALARM = "#b3123f"
GO = "#13784f"
EDGE = "#b8975e"
# Dots are plain if they come from no corner, as those of a score do.
PLAIN = "#6f6c85"
# A second group that is too large for a corner has this colour, to tell it from the first.
SECOND = "#f07d28"

# The colours of 0 to 5 differ in lightness as well as in hue, for colour-blind children.
NUMBER_COLOURS = ("#ece6e2", GOLD, "#86cfff", "#d23a22", "#1fae7a", "#5636b5")
NUMBER_INKS = (INK, INK, INK, WHITE, INK, WHITE)

# A chart's lines use these: the animals' green and brown look like orange to the colour-blind.
SEAT_COLOURS = {"fox": "#f07d28", "owl": "#7a63c9", "frog": "#2fb58f", "bear": "#5e3a1a"}
