/** The shaders that lessons share, and the maths of normal maps and shadow maps. */
@NullMarked
package dev.rayscope.core.shading;

import org.jspecify.annotations.NullMarked;
