package dev.rayscope.core.brushes;

import dev.rayscope.core.terrain.Terrain;

/** A terrain and what is painted on it. */
public record Sculpture(Terrain terrain, Paint paint) {
    public static Sculpture of(Terrain terrain) {
        return new Sculpture(terrain, Paint.bare(terrain));
    }
}
