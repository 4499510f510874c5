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
# Dots that come from no corner, such as those of a score.
PLAIN = "#6f6c85"

# For 0 to 5. They differ in lightness as well as in hue, for colour-blind children.
NUMBER_COLOURS = ("#ece6e2", GOLD, "#86cfff", "#d23a22", "#1fae7a", "#5636b5")
NUMBER_INKS = (INK, INK, INK, WHITE, INK, WHITE)

# For lines on a chart. The animals' own green and brown are too like orange for the colour-blind.
SEAT_COLOURS = {"fox": "#f07d28", "owl": "#7a63c9", "frog": "#2fb58f", "bear": "#5e3a1a"}
