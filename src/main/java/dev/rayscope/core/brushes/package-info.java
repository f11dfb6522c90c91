/** Sculpting and painting a terrain, one dab of a brush at a time. */
@NullMarked
package dev.rayscope.core.brushes;

import org.jspecify.annotations.NullMarked;
