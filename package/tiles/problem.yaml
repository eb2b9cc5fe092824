name: Tiling the Picture
source: Google Code Jam 2011, round 1C (Square Tiles)
