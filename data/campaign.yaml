# The levels of maps/, in the order in which they are played. A new hero begins on the first.
- larkspur
