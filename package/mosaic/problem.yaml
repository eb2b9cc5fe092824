name: The Two-Colour Mosaic
source: Codeforces 1586I (Omkar and Mosaic)
