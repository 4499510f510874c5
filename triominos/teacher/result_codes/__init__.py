"""The page that turns result codes into groups. It needs no server and no record."""
