package dev.rayscope.core.raster;

/** Gives a fragment its colours. Each thread has its own instance, so its working values can be fields. */
public interface FragmentShader {
    void shade(Fragment fragment);
}
