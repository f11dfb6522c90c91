package dev.rayscope.core.raster;

/** A rectangle of whole pixels, with its last column and row included. */
record PixelArea(int left, int top, int right, int bottom) {
    static final int TILE_BITS = 6;

    int width() {
        return right - left + 1;
    }

    int height() {
        return bottom - top + 1;
    }

    int tilesAcross() {
        return ((right - left) >> TILE_BITS) + 1;
    }

    int tileCount() {
        return tilesAcross() * (((bottom - top) >> TILE_BITS) + 1);
    }

    PixelArea tile(int index) {
        int x = left + ((index % tilesAcross()) << TILE_BITS);
        int y = top + ((index / tilesAcross()) << TILE_BITS);
        int last = (1 << TILE_BITS) - 1;
        return new PixelArea(x, y, Math.min(x + last, right), Math.min(y + last, bottom));
    }
}
