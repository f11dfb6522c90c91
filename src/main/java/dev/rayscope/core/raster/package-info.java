/** A rendering pipeline like a graphics card's, which can replay any pixel. Start at {@link dev.rayscope.core.raster.Renderer}. */
@NullMarked
package dev.rayscope.core.raster;

import org.jspecify.annotations.NullMarked;
